#include "ui/site/site_walk.h"

#include "core/site/barriers.h"
#include "core/site/site_edits.h"
#include "core/site/site_tools.h"
#include "ui/walking/caption.h"
#include "ui/widgets/qt_types.h"

namespace trunnion::site {
namespace {

constexpr std::chrono::milliseconds lifeTick{50};
constexpr Seconds longestLifeTick{0.25};

} // namespace

SiteWalk::SiteWalk(Editor& editor, Stage& stage, Walk& walk, LiveSite& live, SiteScenery& scenery, QWidget& sheet)
    : QObject(&sheet), editor_(editor), walk_(walk), live_(live), scenery_(scenery),
      inventory_(new Caption("inventory", 1, &sheet)),
      following_(stage.walkingChanged.connect([this, &stage] { stage.walking() ? begin() : end(); })) {
    static_cast<QGridLayout*>(sheet.layout())->addWidget(inventory_, 1, 0, Qt::AlignBottom | Qt::AlignLeft);
    inventory_->findChild<QLabel*>()->setAlignment(Qt::AlignLeft);
    inventory_->display({});
    sheet.parentWidget()->installEventFilter(this);
    ticker_.setInterval(lifeTick);
    ticker_.callOnTimeout(this, &SiteWalk::advance);
    walk.offerElse = [this](const Ray& gaze) { return adventure_ ? adventure_->offer(gaze) : Text(); };
    walk.useElse = [this](const Ray& gaze) { use(gaze); };

    live.world().playerStart = [this]() -> std::optional<TileAt> {
        const Entity* player = live_.site() != nullptr ? live_.site()->find(playerOn(*live_.site())) : nullptr;
        return player != nullptr ? std::optional(tileOf(player->cell)) : std::nullopt;
    };
    offerSolids();
}

void SiteWalk::offerSolids() {
    live_.world().setSolidSource([this](const Terrain&) {
        const Site* site = live_.site();
        if (site != nullptr && adventure_ && adventure_->life().site().map().id == site->map().id)
            return obstaclesOf(adventure_->life().site(), Actors::Wandering);
        return site != nullptr ? obstaclesOf(*site) : Obstacles();
    });
}

void SiteWalk::begin() {
    if (live_.site() == nullptr)
        return;
    adventure_ = std::make_unique<Adventure>(*live_.site(), std::exchange(traveller_, {}));
    scenery_.show(&adventure_->life());
    offerSolids();
    walk_.barriers = {std::bind_front(actorsIn, std::cref(adventure_->life().site())),
                      std::bind_front(deepWaterIn, std::cref(adventure_->life().site()))};
    sinceTick_.start();
    ticker_.start();
    showInventory();
}

void SiteWalk::end() {
    if (!adventure_)
        return;
    ticker_.stop();
    traveller_ = adventure_->player();
    discoveries_.insert(adventure_->discoveries().begin(), adventure_->discoveries().end());
    scenery_.show(nullptr);
    walk_.barriers = {};
    adventure_.reset();
    offerSolids();
    walk_.pace = 1;
    inventory_->display({});
    QTimer::singleShot(0, this, &SiteWalk::settle);
}

void SiteWalk::settle() {
    traveller_.reset();
    if (!adventure_ && !discoveries_.empty())
        editor_.perform(markDiscovered(editor_.bench(), std::exchange(discoveries_, {})));
}

void SiteWalk::advance() {
    const Seconds span = std::min(Seconds(static_cast<double>(sinceTick_.restart()) / 1000), longestLifeTick);
    tell(adventure_->advance(span * live_.rules().timeScale, walk_.visitor()->feet()));
    if (adventure_->life().takeCleared())
        offerSolids();
    scenery_.show(&adventure_->life());
}

void SiteWalk::use(const Ray& gaze) {
    if (!adventure_)
        return;
    const Outcome outcome = adventure_->use(gaze);
    tell(outcome.message);
    showInventory();
    if (!outcome.destination)
        return;
    // Digging a dungeon is an edit, which ends the run.
    travelTo(editor_, live_, outcome.destination);
    if (walk_.visitor() == nullptr)
        walk_.arrive();
}

bool SiteWalk::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!adventure_ || event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->isAutoRepeat())
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const auto report = [this](const Text& refusal) { tell(refusal); };
    if (key >= Qt::Key_1 && key <= Qt::Key_9)
        chosen_ = slot(key - Qt::Key_1);
    else if (key == Qt::Key_F)
        adventure_->inventory().consume(chosen_).or_else(report);
    else if (key == Qt::Key_Q)
        adventure_->inventory().toggleEquipped(chosen_).or_else(report);
    else if (key == Qt::Key_G)
        adventure_->drop(chosen_).or_else(report);
    showInventory();
    return false;
}

void SiteWalk::showInventory() {
    const Actor& player = adventure_->player();
    const Inventory inventory = adventure_->inventory();
    QStringList lines{tr("Nourishment %1 %").arg(std::lround(player.nourishment))};
    for (std::size_t i = 0; i < player.carries.size(); ++i) {
        const Stack& stack = player.carries[i];
        const std::string name = adventure_->life().site().definitions().nameOfItem(stack.item);
        QString line = QString("%1 %2  %3 × %4")
                           .arg(i == chosen_ ? "▸" : "  ")
                           .arg(i + 1)
                           .arg(stack.count)
                           .arg(translated(wordsFor(name)));
        if (stack.condition < 99.5)
            line += tr(", %1 % left").arg(std::lround(stack.condition));
        lines << (stack.equipped ? line + tr(", equipped") : line);
    }
    if (!player.carries.empty())
        lines << tr("%L1 kg, worth %L2").arg(inventory.load().value / 1000, 0, 'f', 1).arg(inventory.worth(), 0, 'f', 1)
              << tr("1–9 choose, F consume, Q equip, G drop");
    inventory_->display(lines.join('\n'));
    walk_.pace = adventure_->pace();
}

void SiteWalk::tell(const Text& message) {
    if (!message.empty())
        editor_.notify({message});
}

} // namespace trunnion::site
