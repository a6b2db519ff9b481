#pragma once

#include "ui/explaining/spotlight.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace trunnion {

/// What the pages of the Explain panel share.
struct ExplainContext {
    Editor& editor;
    const StudyKeeper& keeper;
    Spotlight& spotlight;
};

/// One question: its controls and its answer in words on the left, and a list or a picture beside them.
class ExplainPage : public QWidget {
    Q_OBJECT

public:
    /// Only the page in front works, and shows things in the view.
    void setInFront(bool inFront);

protected:
    static constexpr Colour faultColour = Colour::fromRgb(0xe8352e);
    static constexpr Colour subjectColour = Colour::fromRgb(0x2b8cff);
    static constexpr Colour goalColour = Colour::fromRgb(0x1fb85f);
    static constexpr Colour wayColour = Colour::fromRgb(0xf2b01e);
    /// Lists end here; nobody reads further.
    static constexpr std::size_t mostRows = 500;

    ExplainPage(const ExplainContext& context, const QString& name);

    /// Called when the page comes to the front, and after each edit while it is there.
    virtual void refresh(const StudyPtr& study) = 0;
    /// Called when what it shows has gone out of date, or it leaves the front.
    virtual void rest() {}
    void refreshIfInFront();

    [[nodiscard]] Editor& editor() const { return context_.editor; }
    [[nodiscard]] Spotlight& spotlight() const { return context_.spotlight; }
    [[nodiscard]] LatestWork& worker() { return worker_; }
    /// Null while the page is behind, or an edit is being studied.
    [[nodiscard]] StudyPtr study() const { return inFront_ ? context_.keeper.study() : nullptr; }
    /// The placed part with that path, if there still is one.
    [[nodiscard]] std::optional<PartIndex> partAt(const std::string& path) const;

    /// Adds a row of controls above the answer. The first takes what room is spare.
    void addControls(std::initializer_list<QWidget*> controls);
    void addBelowAnswer(QWidget* control);
    void addBody(QWidget* body, int stretch = 1);
    /// Also takes away the progress bar.
    void answer(const QString& headline, const QString& words);
    /// For a job to tell the share that it has done, from its own thread.
    [[nodiscard]] std::function<bool(double)> progressOf(const LatestWork::Job& job);

    static QPushButton* button(const QString& name, const QString& text, const QString& tip);
    static QComboBox* choice(const QString& name, const QString& tip);
    /// With no headers it is a plain list.
    static QTreeWidget* table(const QString& name, const QStringList& headers = {});

private:
    ExplainContext context_;
    bool inFront_ = false;
    QBoxLayout* columns_;
    QBoxLayout* controls_;
    QBoxLayout* side_;
    QLabel* headline_;
    QLabel* words_;
    QProgressBar* progress_;
    LatestWork worker_;
};

} // namespace trunnion
