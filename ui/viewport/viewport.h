#pragma once

#include "core/editor/select_tool.h"
#include "ui/render/scenery.h"
#include "ui/viewport/navigator.h"
#include "ui/viewport/viewport_scene.h"

#include <QTimer>
#include <QWidget>

namespace trunnion {

class AmountPrompt;
class SwitchBar;

/// The picture of an editor's model. It hands the mouse and keys to the editor's tool, and draws only when asked.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Editor& editor, Stage& stage, const Appearances& appearances, QWidget* parent = nullptr);
    ~Viewport() override;

    [[nodiscard]] Navigator& navigator() { return navigator_; }
    [[nodiscard]] Lookout& lookout() { return lookout_; }
    [[nodiscard]] Scenery& scenery() { return scenery_; }
    /// The editor's, even while the scene is seen from elsewhere.
    [[nodiscard]] Camera camera() const { return navigator_.camera(); }
    [[nodiscard]] Shot shot() const;
    /// The model as it is shown, with no marks over it.
    [[nodiscard]] Result<QImage> screenshot();

Q_SIGNALS:
    void hintChanged(const QString& hint);
    void contextMenuWanted(const QPoint& onScreen);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    /// Watches the whole window while there is a tool, since a drag from the palette leaves the keys there.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addPanels();
    void followEditor();
    void followTool();
    void refresh();

    [[nodiscard]] std::shared_ptr<Tool> activeTool() const { return editor_.tool() ? editor_.tool() : selecting_; }
    [[nodiscard]] Pointer pointerAt(const QPointF& at) const;
    void send(void (Tool::*handler)(const Pointer&), const QMouseEvent& event);
    void trigger(char key);
    void escape();
    AmountPrompt* askAmount(const Handle& handle);
    [[nodiscard]] bool startsAmount(const QKeyEvent& event) const;

    Result<> start();
    const QImage& drawModel(const Overlay& toolOverlay);
    void paintMarks(QPainter& painter, const Overlay& toolOverlay);
    void comeToRest();

    Editor& editor_;
    const Stage& stage_;
    const Appearances& appearances_;
    Scenery scenery_;
    Lookout lookout_;
    Navigator navigator_{editor_, stage_, lookout_, *this};
    std::shared_ptr<SelectTool> selecting_ = std::make_shared<SelectTool>(editor_);
    SwitchBar* switchBar_ = nullptr;
    QString hint_;

    std::optional<Result<std::unique_ptr<Renderer>>> renderer_; ///< Started by the first paint.
    std::unique_ptr<ViewportScene> scene_;
    QTimer restTimer_;
    bool resting_ = false;
    std::optional<Camera> drawnFrom_;
    std::chrono::milliseconds fineFrameTime_{1000};
    std::chrono::milliseconds begunFor_{0}; ///< Spent already on the next fine frame.
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
