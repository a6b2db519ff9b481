#include "ui/scripts/script_panel.h"

#include "ui/scripts/block_painter.h"
#include "ui/scripts/block_palette.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

namespace trunnion {
namespace {

QIcon dotOf(const QColor& colour) {
    QPixmap dot(48, 48);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(dot.rect().adjusted(4, 4, -4, -4));
    QIcon icon(dot.copy());
    painter.setPen(QPen(Qt::white, 4));
    painter.drawEllipse(dot.rect().adjusted(4, 4, -4, -4));
    painter.end();
    icon.addPixmap(dot, QIcon::Selected);
    return icon;
}

QListWidget* groupListFor(BlockPalette* blocks) {
    auto* list = new QListWidget;
    list->setObjectName("blockGroups");
    list->setAccessibleName(ScriptPanel::tr("Groups of blocks"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSpacing(2);
    for (std::size_t row = 0; row < slot(script::BlockGroup::Unknown); ++row) {
        const auto group = static_cast<script::BlockGroup>(row);
        new QListWidgetItem(dotOf(colourOf(group, list->palette())), translated(labelOf(group)), list);
    }
    list->setFixedWidth(list->sizeHintForColumn(0) + 20);
    const auto show = [list, blocks](const QListWidgetItem* item) {
        if (item != nullptr)
            blocks->scrollToGroup(static_cast<script::BlockGroup>(list->row(item)));
    };
    QObject::connect(list, &QListWidget::currentItemChanged, blocks, show);
    QObject::connect(list, &QListWidget::itemPressed, blocks, show);
    return list;
}

} // namespace

ScriptPanel::ScriptPanel(Editor& editor) {
    auto* board = new ScriptBoard(editor, this);
    auto* scroller = new QScrollArea;
    auto* canvas = new ScriptCanvas(*board, *scroller);
    scroller->setWidget(canvas);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* blocks = new BlockPalette(*board, *canvas);
    blocks->setMaximumWidth(300);
    auto* advice = new Note;
    advice->setObjectName("scriptAdvice");
    advice->setWordWrap(false);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(canvas, &ScriptCanvas::adviceChanged, advice, [canvas, advice] { advice->setText(canvas->advice()); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 6, 4);
    grid->setSpacing(4);
    grid->addWidget(groupListFor(blocks), 0, 0);
    grid->addWidget(blocks, 0, 1);
    grid->addWidget(scroller, 0, 2);
    grid->addWidget(advice, 1, 0, 1, 3);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(2, 3);
}

} // namespace trunnion
