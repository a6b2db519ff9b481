#pragma once

#include "ui/steps/exploded_view.h"
#include "ui/steps/step_list.h"

#include <QWidget>

class QComboBox;
class QListView;
class QSlider;

namespace trunnion {

/// The timeline: a click or the slider shows the model up to a step, and a double click selects the step's parts.
class StepsPanel : public QWidget {
    Q_OBJECT

public:
    struct Commands {
        QList<QAction*> edits; ///< Over the list, and in its context menu.
        QAction* showAll = nullptr;
        QAction* explode = nullptr;
        QList<QAction*> outputs;
    };

    StepsPanel(Editor& editor, StepList& steps, ExplodedView& exploded, const Commands& commands);

private:
    void makeList(const QList<QAction*>& edits);
    void makeSliders(ExplodedView& exploded);
    void follow();
    void listSubmodels();
    void enterSubmodel(int choice);

    Editor& editor_;
    StepList& steps_;
    NodeIds submodels_; ///< As the chooser lists them, after the empty id of the model itself.
    QComboBox* chooser_;
    QListView* list_;
    QSlider* scrubber_;
    QSlider* spread_;
    bool following_ = false;
};

} // namespace trunnion
