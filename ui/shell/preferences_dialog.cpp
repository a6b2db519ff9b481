#include "ui/shell/preferences_dialog.h"

#include "ui/settings/languages.h"
#include "ui/shell/shortcut_editor.h"
#include "ui/widgets/note.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QTabWidget>

namespace trunnion {

PreferencesDialog::PreferencesDialog(ActionRegistry& registry, UndoHistory& history, Page page, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* tabs = new QTabWidget;
    tabs->addTab(generalPage(history), tr("&General"));
    tabs->addTab(new ShortcutEditor(registry), tr("&Shortcuts"));
    tabs->setCurrentIndex(static_cast<int>(page));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(buttons);
    resize(580, 480);
}

QWidget* PreferencesDialog::generalPage(UndoHistory& history) {
    auto* autosave = new QCheckBox(tr("Save to the model's own file automatically"));
    autosave->setObjectName("autosave");
    autosave->setChecked(preferences_.autosave);
    QWidget* delay = counter("autosaveDelay", static_cast<int>(preferences_.autosaveDelay.count()), {1, 3600},
                             [this](int seconds) { preferences_.autosaveDelay = std::chrono::seconds(seconds); });
    delay->setEnabled(preferences_.autosave);
    connect(autosave, &QCheckBox::toggled, this, [this, delay](bool on) {
        preferences_.autosave = on;
        preferences_.store();
        delay->setEnabled(on);
    });

    auto* form = new QFormLayout(new QWidget);
    form->setVerticalSpacing(8);
    form->addRow(tr("&Theme"), themeChooser());
    form->addRow(tr("&Language"), languageChooser());
    form->addRow(QString(), new Note(tr("It changes at the next start. All but English are machine-translated.")));
    form->addRow(tr("&Undo steps"),
                 counter("undoLimit", preferences_.undoLimit, {1, 100'000}, [this, &history](int steps) {
                     preferences_.undoLimit = steps;
                     history.setLimit(steps);
                 }));
    form->addRow(QString(), new Note(tr("A model that you have edited keeps its limit until you reopen it.")));
    form->addRow(tr("Autosave"), autosave);
    form->addRow(tr("Seconds after an &edit"), delay);
    form->addRow(QString(), new Note(tr("With or without autosave, every edit can be recovered after a crash.")));
    form->addRow(tr("&Backups of each file"), counter("backups", preferences_.backups, {0, 1000},
                                                      [this](int count) { preferences_.backups = count; }));
    return form->parentWidget();
}

QWidget* PreferencesDialog::themeChooser() {
    auto* box = new QComboBox;
    box->setObjectName("theme");
    box->addItems({tr("Dark"), tr("Light")});
    box->setCurrentIndex(static_cast<int>(preferences_.theme));
    connect(box, &QComboBox::activated, this, [this](int index) {
        preferences_.theme = static_cast<Theme>(index);
        preferences_.store();
        applyTheme(preferences_.theme);
    });
    return box;
}

QWidget* PreferencesDialog::languageChooser() {
    auto* box = new QComboBox;
    box->setObjectName("language");
    box->addItem(tr("The system's"), QString());
    for (const auto& [code, name] : languages())
        box->addItem(name, code);
    box->setCurrentIndex(std::max(box->findData(preferences_.language), 0));
    connect(box, &QComboBox::activated, this, [this, box] {
        preferences_.language = box->currentData().toString();
        preferences_.store();
    });
    return box;
}

QWidget* PreferencesDialog::counter(const char* name, int value, std::pair<int, int> range,
                                    const std::function<void(int)>& set) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(range.first, range.second);
    box->setValue(value);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, [this, set](int chosen) {
        set(chosen);
        preferences_.store();
    });
    return box;
}

} // namespace trunnion
