#include "ui/explaining/pages.h"

#include "core/explanation/ratio.h"
#include "ui/explaining/train_diagram.h"
#include "ui/widgets/qt_types.h"

#include <QComboBox>
#include <QPushButton>

namespace trunnion {

using namespace explanation;

namespace {

class RatioPage final : public ExplainPage {
    Q_OBJECT

public:
    explicit RatioPage(const ExplainContext& context)
        : ExplainPage(context, "ratio"), lists_{choice("ratio.from", tr("The shaft that drives")),
                                                choice("ratio.to", tr("The shaft that is driven"))},
          diagram_(new TrainDiagram("ratio.diagram")) {
        QPushButton* pick =
            button("ratio.pick", tr("Pick Two"), tr("Click two shafts in the view, or any parts on them"));
        QPushButton* swap = button("ratio.swap", tr("Swap"), tr("Read the ratio the other way round"));
        swap->setFixedWidth(pick->sizeHint().width());
        addControls({lists_[0], pick});
        addControls({lists_[1], swap});
        addBody(diagram_->scrolling());
        for (const std::size_t end : {0, 1})
            connect(lists_.at(end), &QComboBox::activated, this, [this, end] {
                chosen_.at(end) = lists_.at(end)->currentData().toString().toStdString();
                refreshIfInFront();
            });
        connect(pick, &QPushButton::clicked, this, &RatioPage::pickBoth);
        connect(swap, &QPushButton::clicked, this, [this] {
            std::swap(chosen_[0], chosen_[1]);
            refreshIfInFront();
        });
        subscriptions_ = {editor().selectionChanged.connect([this] {
                              if (editor().selection().ids().size() == 2)
                                  QTimer::singleShot(0, this, &RatioPage::takeSelection);
                          }),
                          editor().opened.connect([this] { chosen_ = {}; })};
    }

private:
    void takeSelection() {
        const PartIndices parts = editor().selectedParts();
        if (parts.size() != 2)
            return;
        chosen_ = {editor().layout()[parts[0]].path(), editor().layout()[parts[1]].path()};
        refreshIfInFront();
    }

    void pickBoth() {
        spotlight().show({}, {});
        spotlight().pick(Text::tr("Click the shaft that drives, or any part on it."),
                         [this, end = std::size_t(0)](PartIndex part) mutable -> std::optional<Text> {
                             const PlacedPart& placed = editor().layout()[part];
                             chosen_.at(end++) = placed.path();
                             if (end == 2) {
                                 refreshIfInFront();
                                 return std::nullopt;
                             }
                             spotlight().show({}, {.labels = {{placed.bounds.centre(), placed.label(), Tone::Accent}}});
                             return Text::tr("Now click the shaft that is driven.");
                         });
    }

    /// Until the user chooses: the first shaft that moves others, and the last that it moves, a named one if any.
    [[nodiscard]] std::optional<std::array<PartIndex, 2>> endsIn(const Study& study, const PartIndices& shafts) const {
        const std::array chosen{partAt(chosen_[0]), partAt(chosen_[1])};
        if (shafts.size() < 2 && !(chosen[0] && chosen[1]))
            return std::nullopt;
        std::array ends{chosen[0].value_or(shafts.empty() ? PartIndex() : shafts.front()),
                        chosen[1].value_or(shafts.empty() ? PartIndex() : shafts.back())};
        const auto leading =
            std::ranges::find_if(study.freedoms, [](const Freedom& freedom) { return !freedom.followers.empty(); });
        if (leading != study.freedoms.end()) {
            const Freedom& freedom = *leading;
            const auto emblem = [&](BodyIndex body) { return emblemOf(study.layout, study.structure[body]); };
            const auto output =
                std::max_element(freedom.followers.rbegin(), freedom.followers.rend(), [&](BodyIndex a, BodyIndex b) {
                    return isNamed(study.layout[emblem(a)]) < isNamed(study.layout[emblem(b)]);
                });
            ends = {chosen[0].value_or(emblem(freedom.body)), chosen[1].value_or(emblem(*output))};
        }
        return ends;
    }

    void listShafts(const Study& study, PartIndices shafts, std::size_t end, PartIndex current) {
        shafts.resize(std::min(shafts.size(), mostRows));
        auto own = std::ranges::find(shafts, study.structure.bodyOf(current),
                                     [&](PartIndex shaft) { return study.structure.bodyOf(shaft); });
        own = own == shafts.end() ? shafts.insert(own, current) : own;
        *own = current;
        for (const PartIndex shaft : shafts)
            lists_.at(end)->addItem(
                (end == 0 ? tr("From %1") : tr("To %1")).arg(translated(study.layout[shaft].label())),
                QString::fromStdString(study.layout[shaft].path()));
        lists_.at(end)->setCurrentIndex(static_cast<int>(own - shafts.begin()));
        chosen_.at(end) = study.layout[current].path();
    }

    void refresh(const StudyPtr& study) override {
        std::ranges::for_each(lists_, &QComboBox::clear);
        const PartIndices shafts = shaftsOf(study->analysis);
        const auto ends = endsIn(*study, shafts);
        if (!ends) {
            diagram_->setTrain({});
            spotlight().show({}, {});
            return answer({}, tr("A ratio takes two shafts that turn in bearings. Build them, or try Find gears."));
        }
        for (const std::size_t end : {0, 1})
            listShafts(*study, shafts, end, ends->at(end));
        worker().start([this, study, ends = *ends](const LatestWork::Job& job) {
            job.report(
                [this, study, ratio = ratioBetween(study->analysis, ends[0], ends[1])] { showRatio(*study, ratio); });
        });
    }

    void showRatio(const Study& study, const Ratio& ratio) {
        answer(translated(headlineOf(ratio)), translated(describe(study.layout, ratio)));
        diagram_->setTrain(ratio.train);
        Tints tints = fadedTints(study.layout);
        for (std::size_t shaft = 0; shaft < ratio.train.shafts.size(); ++shaft)
            tint(tints, ratio.train.shafts[shaft].parts, TrainDiagram::colourOf(ratio.train, shaft));
        Overlay marks;
        const auto mark = [&](PartIndex part, Ray axis, double gain, Colour colour, Tone tone) {
            const BodyIndex body = study.structure.bodyOf(part);
            tint(tints, study.analysis.skeleton.seatOf(body).joint ? study.structure[body].parts : PartIndices{part},
                 colour);
            axis.direction *= gain < 0 ? -1.0 : 1.0;
            if (ratio.kind == Ratio::Kind::Constant)
                std::ranges::move(turningArrow(axis, 1.5 * halfInch), std::back_inserter(marks.lines));
            marks.labels.push_back({axis.origin, study.layout[part].label(), tone});
        };
        mark(ratio.first, ratio.firstAxis, 1, subjectColour, Tone::Accent);
        mark(ratio.second, ratio.secondAxis, ratio.gain.value, goalColour, Tone::Valid);
        spotlight().show(std::move(tints), std::move(marks));
    }

    std::array<QComboBox*, 2> lists_;
    TrainDiagram* diagram_;
    std::array<std::string, 2> chosen_; ///< The paths of a part on each shaft.
    std::vector<Subscription> subscriptions_;
};

} // namespace

ExplainPage* ratioPage(const ExplainContext& context) {
    return new RatioPage(context);
}

} // namespace trunnion

#include "ratio_page.moc"
