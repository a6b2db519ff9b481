#include "core/operations/groups.h"
#include "core/operations/nodes.h"
#include "tests/support/test_model.h"
#include "ui/files/document_file.h"
#include "ui/files/storage.h"
#include "ui/widgets/background_work.h"

#include <QProcess>
#include <QProgressDialog>
#include <QPushButton>
#include <QTemporaryDir>
#include <QThread>

#include <random>

namespace trunnion::test {
namespace {

/// Makes the same edits for the same seed, in any process.
struct ScriptedEditor {
    explicit ScriptedEditor(unsigned seed = 0) : random(seed), ids(seededIds(seed)) {}

    /// Makes an edit, unless it is time to save; then it returns true.
    bool step() {
        const Environment::Children& top = document.environment().childrenOf({});
        const NodeIds one =
            top.empty() ? NodeIds() : NodeIds{std::next(top.begin(), random() % top.size())->second->id};
        const Pose motion{{random() % 50, random() % 50, 0}};
        const std::array<std::function<void()>, 7> edits{
            [&] {
                editor.perform(createParts(editor.bench(), std::vector<NewPart>(20, {PartType("strip.5"), motion})));
            },
            [&] { editor.perform(moveNodes(editor.bench(), one, motion)); },
            [&] { editor.perform(deleteNodes(editor.bench(), one)); },
            [&] { editor.perform(groupNodes(editor.bench(), one, "Frame")); },
            [&] {
                editor.perform(
                    setProperties(editor.bench(), one, {assign(property::extraMass, Grams(motion.position.x))}));
            },
            [&] { history.stack().undo(); },
            [&] { history.stack().redo(); }};
        if (random() % 30 == 0)
            return true;
        edits.at(random() % edits.size())();
        return false;
    }
    [[nodiscard]] std::string state() const { return writeModel(document.environment()); }

    std::mt19937 random;
    std::unique_ptr<IdSource> ids;
    Document document{catalog()};
    UndoHistory history{[time = QDateTime::currentDateTime()]() mutable { return time = time.addSecs(1); }};
    Editor editor{document, *ids, history};
};

constexpr auto victimSeed = "TRUNNION_VICTIM_SEED";

/// Every fourth document never has a file.
bool hasFile(unsigned seed) {
    return seed % 4 != 0;
}

/// Edits and saves, and reports each finished step on standard error, until it is killed.
void editUntilKilled(unsigned seed, const QDir& folder) {
    qputenv("XDG_DATA_HOME", qgetenv("TRUNNION_VICTIM_DATA"));
    ScriptedEditor script(seed);
    DocumentFile file(script.editor, script.history, nullptr);
    const QString path = folder.filePath("model.trunnion");
    if (hasFile(seed))
        VERIFY_OK(file.open(path));
    for (const QDeadlineTimer orphaned(30'000); !orphaned.hasExpired();) {
        if (script.step() && hasFile(seed))
            VERIFY_OK(file.save(path));
        std::fputc('\a', stderr);
    }
}

/// Returns how many steps it had finished.
qsizetype runAndKill(unsigned seed, const QDir& folder, std::chrono::microseconds life) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert(victimSeed, QString::number(seed));
    variables.insert("TRUNNION_VICTIM_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
    variables.insert("TMPDIR", folder.path());
    QProcess victim;
    victim.setProcessEnvironment(variables);
    victim.setReadChannel(QProcess::StandardError);
    victim.start(QCoreApplication::applicationFilePath(), {"CrashTest", "killsLoseNoFinishedEdit"});
    while (!victim.peek(victim.bytesAvailable()).contains('\a') && victim.waitForReadyRead())
        continue;
    QThread::usleep(life.count());
    victim.kill();
    victim.waitForFinished();
    return victim.readAllStandardError().count('\a');
}

/// The one document that is offered for recovery, if there is one. It is then declined.
std::optional<std::string> recovered() {
    auto journals = Journal::abandoned();
    if (journals.empty())
        return std::nullopt;
    ScriptedEditor next;
    DocumentFile file(next.editor, next.history, nullptr);
    const Result<> result = file.recover(journals.front());
    file.abandonChanges();
    return result ? next.state() : result.error().english();
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killsLoseNoFinishedEdit() {
        if (qEnvironmentVariableIsSet(victimSeed))
            return editUntilKilled(qEnvironmentVariableIntValue(victimSeed), QDir::temp());
        std::mt19937 random(1);
        int duringSaves = 0;
        for (unsigned seed = 1; seed <= 200; ++seed) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("model.trunnion");
            ScriptedEditor expected(seed);
            std::string lastSaved = expected.state();
            VERIFY_OK(writeAtomically(path, {lastSaved}));
            const qsizetype finished = runAndKill(seed, folder.path(), std::chrono::microseconds(random() % 25'000));
            QVERIFY(finished > 0);

            for (qsizetype i = 0; i < finished; ++i)
                if (expected.step() && hasFile(seed))
                    lastSaved = expected.state();
            const std::string lastFinished = expected.state();
            const bool wasSaving = expected.step() && hasFile(seed);
            duringSaves += wasSaving ? 1 : 0;

            const std::string onDisk = writeModel(loaded(path.toStdString()).document->environment());
            QVERIFY2(onDisk == lastSaved || (wasSaving && onDisk == lastFinished), QByteArray::number(seed));
            // The step that was under way may have reached the journal too.
            const std::string found = recovered().value_or(onDisk);
            QVERIFY2(found == lastFinished || found == expected.state(), QByteArray::number(seed));
        }
        qInfo("%d of the kills fell during a save", duringSaves);
        QVERIFY(duringSaves > 0 && duringSaves < 200);
    }

    void aTornEditIsLeftOut() {
        std::string whole;
        {
            ScriptedEditor script;
            const DocumentFile file(script.editor, script.history, nullptr);
            script.editor.perform(groupNodes(script.editor.bench(), {}, "Kept"));
            whole = script.state();
            script.editor.perform(groupNodes(script.editor.bench(), {}, "Torn"));
        }
        const QFileInfo journal = dataFolder("recovery").entryInfoList({"*.journal"}).front();
        QVERIFY(QFile::resize(journal.filePath(), journal.size() - 9));
        QCOMPARE(recovered(), whole);
    }

    void recoveryDoesNotRunTheOpenedTextAgain() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("model.trunnion");
        VERIFY_OK(writeAtomically(path, {fileOf(R"({"command": "create", "id": "a", "type": "strip.5"})")}));
        std::string work;
        {
            ScriptedEditor script;
            DocumentFile file(script.editor, script.history, nullptr);
            VERIFY_OK(file.open(path));
            script.editor.setView({.grid = false});
            script.editor.perform(
                createParts(script.editor.bench(), std::vector<NewPart>(1200, {PartType("strip.3")})));
            script.editor.perform(groupNodes(script.editor.bench(), {}, "After the snapshot"));
            work = script.state();
        }
        // As a version that no longer has the command would see it.
        const QString journal = dataFolder("recovery").entryInfoList({"*.journal"}).front().filePath();
        VERIFY_OK(writeAtomically(journal, {viewOf(readWholeFile(journal)->replace("create", "retire"))}));
        const Result<LoadedModel> model = Journal::abandoned().front()->replay(catalog(), {});
        QVERIFY(model && !model->view.grid);
        QCOMPARE(recovered(), work);
        QVERIFY(dataFolder("recovery").entryList(QDir::Files).isEmpty());
    }

    void aLongJournalIsCompacted() {
        std::string last;
        {
            ScriptedEditor script;
            const DocumentFile file(script.editor, script.history, nullptr);
            Editor& editor = script.editor;
            editor.perform(createParts(editor.bench(), std::vector<NewPart>(2000, {PartType("strip.5")})));
            for (int i = 0; i < 200; ++i)
                editor.perform(moveNodes(editor.bench(), editor.selection().ids(), {xAxis}));
            last = script.state();
        }
        QVERIFY(dataFolder("recovery").entryInfoList({"*.journal"}).front().size() < 33 << 20);
        QCOMPARE(recovered(), last);
    }

    void longWorkShowsProgressAndCanBeCancelled() {
        QTimer user;
        user.callOnTimeout([] {
            if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
                dialog->findChild<QPushButton*>()->click();
        });
        user.start(20);
        QVERIFY(!runInBackground(nullptr, "Waiting", [](const Progress& goOn) {
            for (const QDeadlineTimer limit(20'000); goOn(0.5) && !limit.hasExpired();)
                QThread::msleep(5);
        }));
    }
};

TRUNNION_SUITE(CrashTest);

} // namespace trunnion::test

#include "crash_test.moc"
