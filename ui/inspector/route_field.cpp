#include "ui/inspector/route_field.h"

#include "ui/inspector/curve_field.h"
#include "ui/widgets/entry_field.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QGridLayout>
#include <QToolButton>

namespace trunnion {

RouteField::RouteField(const Document& document) : document_(document), grid_(new QGridLayout(this)), none_(new Note) {
    grid_->setContentsMargins({});
    grid_->setSpacing(2);
    grid_->setColumnStretch(0, 1);
    grid_->addWidget(none_, 0, 0);
}

void RouteField::setStops(const std::optional<RouteStops>& stops) {
    stops_ = stops.value_or(RouteStops());
    none_->setText(stops ? tr("None") : EntryField::tr("Mixed"));
    none_->setVisible(stops_.empty());
    while (rows_.size() < stops_.size())
        addRow();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const auto& [name, cross, remove] = rows_[i];
        const bool isUsed = i < stops_.size();
        name->setVisible(isUsed);
        cross->setVisible(isUsed && stops_[i].wrap != Wrap::None);
        remove->setVisible(isUsed && stops_.size() > 2);
        if (isUsed) {
            name->setText(nameOf(stops_[i]));
            name->setToolTip(plainToolTip(name->text()));
            cross->setText(stops_[i].wrap == Wrap::Clockwise ? "↻" : "↺");
        }
    }
}

void RouteField::addRow() {
    const int i = static_cast<int>(rows_.size());
    const Row& row =
        rows_.emplace_back(new QLabel, rowButton(QString("crossStop%1").arg(i), {}, tr("Go round the other side")),
                           rowButton(QString("removeStop%1").arg(i), "×", tr("Leave this stop out")));
    row.name->setTextFormat(Qt::PlainText);
    row.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid_->addWidget(row.name, i + 1, 0);
    grid_->addWidget(row.cross, i + 1, 1);
    grid_->addWidget(row.remove, i + 1, 2);
    connect(row.cross, &QToolButton::clicked, this, [this, i] {
        RouteStops stops = stops_;
        stops[i].wrap = stops[i].wrap == Wrap::Clockwise ? Wrap::Anticlockwise : Wrap::Clockwise;
        Q_EMIT edited(stops);
    });
    connect(row.remove, &QToolButton::clicked, this, [this, i] {
        RouteStops stops = stops_;
        stops.erase(stops.begin() + i);
        Q_EMIT edited(stops);
    });
}

QString RouteField::nameOf(const RouteStop& stop) const {
    const NodePtr& node = document_.environment().find(stop.path.back());
    return node ? translated(document_.labelOf(*node)) : tr("A missing part");
}

} // namespace trunnion
