#include "app/workspace/exporters.h"
#include "tests/benchmarks/growth_table.h"

#include <QProcess>
#include <QTemporaryDir>

namespace trunnion::test {

/// Every subcommand and every format, each as a whole process.
class CommandLineBenchmark : public QObject {
    Q_OBJECT

    /// IN stands for the input's file, and SIZE for its size.
    struct Call {
        QString feature;
        QString arguments;
        QString preparation; ///< The arguments of a call that comes first, and is not timed.
    };

    static std::vector<Call> calls() {
        std::vector<Call> all{{"parts", "parts --json"},
                              {"info", "info IN --json"},
                              {"simulate", "simulate IN --seconds 0.5"},
                              {"simulate.motionOnly", "simulate IN --seconds 5 --motion-only"},
                              {"simulate.animation.glb", "convert IN out.glb --seconds 0.5"},
                              {"terrain", "terrain out.trunnion --size SIZE"}};
        for (const Exporter& exporter : exporters()) {
            const QString extension = QString::fromUtf8(exporter.extension);
            const QString length = exporter.options & ExportOption::Film ? " --seconds 0.1" : "";
            const QString conversion = "convert IN out." + extension + length;
            all.push_back({"convert." + extension, conversion});
            if (exporter.group == Exporter::Group::Model && extension != "trunnion")
                all.push_back({"info." + extension, "info out." + extension, conversion});
        }
        return all;
    }

    static Timing timeProgram(const QString& line, const Input& input, int size, const QTemporaryDir& folder) {
        QStringList arguments = line.split(' ');
        for (QString& argument : arguments)
            argument = argument == "IN"     ? input.fileOfSize(size)
                       : argument == "SIZE" ? QString::number(size)
                                            : argument;
        QProcess program;
        program.setWorkingDirectory(folder.path());
        program.setStandardOutputFile(QProcess::nullDevice());
        const Milliseconds start = childrenTime();
        program.start(QCoreApplication::applicationDirPath() + "/trunnion", arguments);
        // The clock runs faster than CPU time on a busy machine.
        if (!program.waitForFinished(static_cast<int>(4 * longestTiming.count()))) {
            program.kill();
            program.waitForFinished();
        }
        return {.cpu = childrenTime() - start,
                .remark = program.error() != QProcess::UnknownError ? program.errorString()
                          : program.exitCode() != 0                 ? program.readAllStandardError().simplified()
                                                                    : QString()};
    }

    static void timeCall(const Call& call, const Input& input) {
        GrowthRow row("trunnion " + call.feature, input);
        for (const int size : input.sizes)
            if (row.isWanted() && row.mayGrow()) {
                const QTemporaryDir folder;
                if (!call.preparation.isEmpty())
                    timeProgram(call.preparation, input, size, folder);
                row.add(timeProgram(call.arguments, input, size, folder));
            }
        row.print();
    }

private Q_SLOTS:
    void everything() {
        GrowthRow::printHeading();
        for (const Input& input : inputs())
            for (const Call& call : calls())
                if (input.suits(call.feature))
                    timeCall(call, input);
    }
};

TRUNNION_SUITE(CommandLineBenchmark);

} // namespace trunnion::test

#include "command_line_benchmark.moc"
