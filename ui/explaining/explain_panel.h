#pragma once

#include "ui/actions/action_registry.h"
#include "ui/explaining/explain_page.h"

class QListWidget;
class QStackedWidget;

namespace trunnion {

class MyParts;

/// The questions that can be asked of a model, each with its page and its command.
class ExplainPanel : public QWidget {
    Q_OBJECT

public:
    ExplainPanel(Editor& editor, Stage& stage, const MyParts& myParts, ActionRegistry& registry);
    ~ExplainPanel() override;

    /// It does no work while it is closed or behind another panel, unless bodies are being coloured.
    void setInSight(bool inSight);

Q_SIGNALS:
    /// One of its commands has been given.
    void wanted();

private:
    void addPage(ActionSpec spec, const QString& title, ExplainPage* page);
    void followFront();
    void tintBodies();

    ActionRegistry& registry_;
    StudyKeeper keeper_;
    Spotlight spotlight_;
    QAction* colourBodies_;
    QListWidget* questions_;
    QStackedWidget* pages_;
    bool inSight_ = false;
};

} // namespace trunnion
