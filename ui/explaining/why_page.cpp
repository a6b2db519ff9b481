#include "ui/explaining/why_page.h"

#include "core/operations/toggles.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"

#include <QPushButton>
#include <QTreeWidget>

namespace trunnion {

using namespace explanation;

namespace {

constexpr std::size_t mostLabels = 6;

Text roleOf(const PlacedPart& fastener, LockCause cause) {
    if (cause != LockCause::Tightness)
        return trunnion::Text::tr("%1 holds it").arg(fastener.label());
    return (fastener.definition->isBolt() ? trunnion::Text::tr("%1 is tight")
                                          : trunnion::Text::tr("The set screw of %1 is tight"))
        .arg(fastener.label());
}

/// What may still stop a part that its joints leave free.
Text caveatFor(const Study& study, BodyIndex body) {
    for (const Ratchet& ratchet : study.structure.ratchets)
        if (study.structure.bodyOf(ratchet.wheel) == body)
            return Text::tr("%1 lets it turn one way only.").arg(study.layout[ratchet.pawl].label());
    for (const JointIndex index : study.analysis.skeleton.jointsOf(body))
        if (const Joint& joint = study.structure[index]; joint.lowest || joint.highest)
            return Text::tr("The limits on %1 bound its travel.").arg(study.layout[joint.owner].label());
    return Text::tr("If it still stops in a run, look under Clashes, or for a drive that is too weak.");
}

} // namespace

WhyPage::WhyPage(const ExplainContext& context)
    : ExplainPage(context, "why"),
      loosen_(button("why.loosen", tr("Loosen It"), tr("Loosen the fewest fastenings that free it"))),
      list_(table("why.list")), subscription_(editor().selectionChanged.connect([this] { followSelection(); })) {
    QPushButton* pick = button("why.pick", tr("Pick a Part"), tr("Click any part, even inside a group or a submodel"));
    addControls({pick, loosen_});
    addBody(list_);
    connect(pick, &QPushButton::clicked, this, [this] {
        spotlight().pick(Text::tr("Click the part that should move."), [this](PartIndex part) {
            askAbout(part);
            return std::nullopt;
        });
    });
    connect(loosen_, &QPushButton::clicked, this, &WhyPage::loosen);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const QList<QTreeWidgetItem*> rows = list_->selectedItems(); !rows.isEmpty())
            editor().reveal(places_.at(list_->indexOfTopLevelItem(rows.first())).grown(3 * halfInch));
    });
}

void WhyPage::askAbout(PartIndex part) {
    subject_ = editor().layout()[part].path();
    refreshIfInFront();
}

void WhyPage::followSelection() {
    const NodeIds& ids = editor().selection().ids();
    const NodePtr node = ids.size() == 1 ? editor().environment().find(ids.front()) : nullptr;
    subject_.clear();
    if (node && node->kind == NodeKind::Part) {
        for (const NodeId& instance : editor().mode().scope)
            subject_ += instance.text() + '/';
        subject_ += node->id.text();
    }
    refreshIfInFront();
}

void WhyPage::refresh(const StudyPtr& study) {
    worker().callOff();
    list_->clear();
    places_.clear();
    loosen_->hide();
    const std::optional<PartIndex> part = partAt(subject_);
    const auto known = part ? std::ranges::find(study->locks, *part, &Lock::part) : study->locks.begin();
    if (known != study->locks.end())
        return showLock(*study, *known);
    spotlight().show({}, {});
    if (!part)
        return answer({},
                      tr("Select the part that should move. The fewest bolts or meshes that lock it are named here."));
    answer({}, tr("Looking…"));
    worker().start([this, study, part = *part](const LatestWork::Job& job) {
        job.report([this, study, part, lock = lockOn(study->analysis, part, job.stop)] {
            lock ? showLock(*study, *lock) : showFreedom(*study, part);
        });
    });
}

void WhyPage::showLock(const Study& study, const Lock& lock) {
    const Layout& layout = study.layout;
    Tints tints = fadedTints(layout);
    tint(tints, std::array{lock.part}, subjectColour);
    Overlay marks;
    const auto blame = [&](const Text& text, const Box& place, const QString& icon) {
        addRow(icon, text, place);
        if (marks.labels.size() < mostLabels)
            marks.labels.push_back({place.centre(), text, Tone::Invalid});
    };
    const auto pairOf = [&](const Text& text, const GearMesh& mesh) {
        return text.arg(layout[mesh.first].label()).arg(layout[mesh.second].label());
    };
    for (const GearMesh& mesh : lock.through)
        tint(tints, std::array{mesh.first, mesh.second}, wayColour);
    for (const PartIndex fastener : lock.fasteners) {
        const PlacedPart& part = layout[fastener];
        tint(tints, std::array{fastener}, faultColour);
        blame(roleOf(part, lock.cause), part.bounds, "outline-bolt");
        if (const auto& sockets = part.definition->sockets; !sockets.empty())
            marks.rings.push_back({{part.bounds.centre(), part.axisOf(sockets.front()).direction}, 8, Tone::Invalid});
    }
    for (const GearMesh& mesh : lock.meshes) {
        tint(tints, std::array{mesh.first, mesh.second}, faultColour);
        blame(pairOf(Text::tr("%1 meshes with %2"), mesh), {mesh.pitchPoint, mesh.pitchPoint}, "outline-gear");
    }
    for (const GearMesh& mesh : lock.through)
        addRow("outline-gear", pairOf(Text::tr("%1 and %2 pass the lock on"), mesh),
               {mesh.pitchPoint, mesh.pitchPoint});
    spotlight().show(std::move(tints), std::move(marks));
    answer(tr("Locked"), translated(describe(layout, lock)));

    // What is inside a submodel is loosened by editing that.
    remedy_.clear();
    for (const PartIndex fastener : lock.remedy)
        if (layout[fastener].instances == editor().mode().scope)
            remedy_.push_back(layout[fastener].node->id);
    loosen_->setText(remedy_.size() == 1 ? tr("Loosen It") : tr("Loosen %L1").arg(remedy_.size()));
    loosen_->setVisible(!remedy_.empty() && remedy_.size() == lock.remedy.size());
}

void WhyPage::showFreedom(const Study& study, PartIndex part) {
    const BodyIndex body = study.structure.bodyOf(part);
    const Text name = study.layout[part].label();
    if (!study.analysis.skeleton.seatOf(body).joint)
        return answer(tr("Free"), translated(Text::tr("%1 is not fixed to the world, and moves with all that is "
                                                      "fastened to it.")
                                                 .arg(name)));
    for (const Freedom& freedom : study.freedoms)
        if (freedom.body == body || std::ranges::count(freedom.followers, body) > 0)
            addRow("explain-freedoms", freedom.description,
                   {freedom.coordinate.axis.origin, freedom.coordinate.axis.origin});
    answer(tr("It can move"),
           translated(Text::tr("No bolt or mesh locks %1. %2").arg(name).arg(caveatFor(study, body))));
}

void WhyPage::addRow(const QString& icon, const Text& text, const Box& place) {
    if (places_.size() == mostRows)
        return;
    places_.push_back(place);
    (new QTreeWidgetItem(list_, {translated(text)}))->setIcon(0, themedIcon(icon));
}

void WhyPage::loosen() {
    if (study())
        editor().perform(toggleJoints(editor().bench(), remedy_));
}

} // namespace trunnion
