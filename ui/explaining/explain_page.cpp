#include "ui/explaining/explain_page.h"

#include "ui/widgets/eliding_combo_box.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace trunnion {
namespace {

QLabel* answerLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

/// A tree does not tell its delegate how wide a row is, and so would not make room for a second line.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room(0, 0, list_->columnWidth(0) - 3 * option.decorationSize.width(), 0);
        return option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).size() + QSize(0, 10);
    }

private:
    QTreeWidget* list_;
};

} // namespace

ExplainPage::ExplainPage(const ExplainContext& context, const QString& name)
    : context_(context), columns_(new QHBoxLayout(this)), controls_(new QVBoxLayout), side_(new QVBoxLayout),
      headline_(answerLabel(name + ".headline")), words_(answerLabel(name + ".words")), progress_(new QProgressBar) {
    setObjectName(name);
    QFont large = headline_->font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    large.setWeight(QFont::DemiBold);
    headline_->setFont(large);
    side_->setContentsMargins(12, 8, 12, 6);
    side_->setSpacing(5);
    side_->addLayout(controls_);
    side_->addWidget(headline_);
    side_->addWidget(words_);
    side_->addWidget(progress_);
    side_->addStretch();
    progress_->hide();

    auto* side = new QScrollArea;
    side->setWidget(new QWidget);
    side->widget()->setLayout(side_);
    side->setWidgetResizable(true);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(fontMetrics().averageCharWidth() * 46);
    columns_->setContentsMargins({});
    columns_->setSpacing(0);
    columns_->addWidget(side);

    connect(&context.keeper, &StudyKeeper::ready, this, &ExplainPage::refreshIfInFront);
    connect(&context.keeper, &StudyKeeper::outdated, this, [this] {
        worker_.callOff();
        if (inFront_)
            rest();
    });
}

void ExplainPage::setInFront(bool inFront) {
    if (std::exchange(inFront_, inFront) == inFront)
        return;
    if (inFront)
        return refreshIfInFront();
    worker_.callOff();
    rest();
    spotlight().clear();
}

void ExplainPage::refreshIfInFront() {
    if (const StudyPtr current = study())
        refresh(current);
}

std::optional<PartIndex> ExplainPage::partAt(const std::string& path) const {
    return editor().document().findPart(path);
}

void ExplainPage::addControls(std::initializer_list<QWidget*> controls) {
    auto* row = new QHBoxLayout;
    for (QWidget* control : controls)
        row->addWidget(control, row->count() == 0 ? 1 : 0);
    controls_->addLayout(row);
}

void ExplainPage::addBelowAnswer(QWidget* control) {
    side_->insertWidget(side_->count() - 1, control);
}

void ExplainPage::addBody(QWidget* body, int stretch) {
    columns_->addWidget(body, stretch);
}

void ExplainPage::answer(const QString& headline, const QString& words) {
    headline_->setText(headline);
    headline_->setVisible(!headline.isEmpty());
    words_->setText(words);
    progress_->hide();
}

std::function<bool(double)> ExplainPage::progressOf(const LatestWork::Job& job) {
    return [this, job, told = 0](double share) mutable {
        if (const int percent = static_cast<int>(share * 100); std::exchange(told, percent) != percent)
            job.report([this, percent] {
                progress_->setValue(percent);
                progress_->show();
            });
        return !job.stop.stop_requested();
    };
}

QPushButton* ExplainPage::button(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QComboBox* ExplainPage::choice(const QString& name, const QString& tip) {
    auto* list = new ElidingComboBox;
    list->setObjectName(name);
    list->setToolTip(tip);
    list->setAccessibleName(tip);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return list;
}

QTreeWidget* ExplainPage::table(const QString& name, const QStringList& headers) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(!headers.isEmpty());
    table->setWordWrap(headers.isEmpty());
    table->setStyleSheet("QTreeView::item { padding: 3px 6px; }");
    table->setHeaderLabels(headers);
    table->setHeaderHidden(headers.isEmpty());
    table->header()->setSectionResizeMode(headers.isEmpty() ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    if (headers.isEmpty()) {
        table->setItemDelegate(new WrappingDelegate(table));
        connect(table->header(), &QHeaderView::sectionResized, table, &QTreeWidget::doItemsLayout,
                Qt::QueuedConnection);
    }
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return table;
}

} // namespace trunnion
