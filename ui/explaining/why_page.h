#pragma once

#include "ui/explaining/explain_page.h"

namespace trunnion {

/// Says what locks the selected part, or else the model, and shows it.
class WhyPage final : public ExplainPage {
    Q_OBJECT

public:
    explicit WhyPage(const ExplainContext& context);

    void askAbout(PartIndex part);

private:
    void refresh(const StudyPtr& study) override;
    void followSelection();
    void showLock(const Study& study, const explanation::Lock& lock);
    void showFreedom(const Study& study, PartIndex part);
    void addRow(const QString& icon, const Text& text, const Box& place);
    void loosen();

    std::string subject_; ///< The path of the part that is asked about.
    NodeIds remedy_;
    std::vector<Box> places_; ///< By row.
    QPushButton* loosen_;
    QTreeWidget* list_;
    Subscription subscription_;
};

} // namespace trunnion
