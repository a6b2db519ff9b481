#include "ui/walking/run_keys.h"

namespace trunnion {
namespace {

/// As scripts name it; empty for a key that they cannot use.
std::string scriptNameOf(int key) {
    static const std::map<int, std::string> named{
        {Qt::Key_Space, "space"}, {Qt::Key_Return, "enter"}, {Qt::Key_Enter, "enter"}, {Qt::Key_Left, "left"},
        {Qt::Key_Right, "right"}, {Qt::Key_Up, "up"},        {Qt::Key_Down, "down"}};
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9))
        return QString(QChar(key)).toLower().toStdString();
    const auto found = named.find(key);
    return found == named.end() ? std::string() : found->second;
}

} // namespace

RunKeys::RunKeys(QWidget& viewport, Player& player, Walk& walk)
    : player_(player), walk_(walk), ending_(player.stateChanged.connect([this] {
          if (player_.state() == RunState::Stopped)
              down_.clear();
      })) {
    viewport.installEventFilter(this);
}

Stride RunKeys::stride() const {
    const auto held = [this](auto... keys) { return (down_.contains(keys) || ...) ? 1.0 : 0.0; };
    return {.forward = held(Qt::Key_W, Qt::Key_Up) - held(Qt::Key_S, Qt::Key_Down),
            .right = held(Qt::Key_D) - held(Qt::Key_A),
            .turnRight = held(Qt::Key_Right) - held(Qt::Key_Left),
            .lookUp = held(Qt::Key_PageUp) - held(Qt::Key_PageDown),
            .hurrying = down_.contains(Qt::Key_Shift),
            .crouching = down_.contains(Qt::Key_C)};
}

bool RunKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut)
        releaseAll();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    const auto& stroke = static_cast<QKeyEvent&>(*event);
    if (type == QEvent::KeyRelease && !stroke.isAutoRepeat())
        release(stroke.key());
    if (!wants(stroke))
        return false;
    if (type == QEvent::KeyPress && !stroke.isAutoRepeat())
        press(stroke.key());
    event->accept();
    return true;
}

bool RunKeys::wants(const QKeyEvent& event) const {
    const bool functionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
    if (functionKey || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (walk_.visitor())
        return true;
    const std::optional<script::ScriptRun>& scripts = player_.mechanism().scripts;
    return player_.state() == RunState::Running && !event.modifiers().testFlag(Qt::ShiftModifier) && scripts &&
           scripts->listensTo(scriptNameOf(event.key()));
}

void RunKeys::press(int key) {
    const Stride before = stride();
    down_.insert(key);
    if (const std::string name = scriptNameOf(key); !name.empty())
        player_.tell(script::KeyChanged{name, true});
    if (stride().forward != before.forward || stride().right != before.right)
        walk_.useOwnEyes();
    if (const Visitor* visitor = walk_.visitor(); visitor && key == Qt::Key_E && !walk_.throughCamera())
        walk_.use(visitor->viewpoint().gaze);
}

void RunKeys::release(int key) {
    if (const std::string name = scriptNameOf(key); down_.remove(key) && !name.empty())
        player_.tell(script::KeyChanged{name, false});
}

void RunKeys::releaseAll() {
    for (const int key : down_.values())
        release(key);
}

} // namespace trunnion
