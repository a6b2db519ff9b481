#include "ui/settings/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>

namespace trunnion {
namespace {

struct ThemeColours {
    QColor window, base, header, button, line, text, quiet, accent;
};

ThemeColours coloursOf(Theme theme) {
    if (theme == Theme::Light)
        return {0xf3f4f6, 0xffffff, 0xe6e8ec, 0xfbfbfc, 0xcdd1d8, 0x1f2329, 0x656d79, 0x2569cf};
    return {0x2a2d33, 0x202227, 0x24262b, 0x3a3e46, 0x17181c, 0xdfe2e7, 0x969ea9, 0x3273d1};
}

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(colours.button, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, QColor(0x7c838d));
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.header);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.window.lightness() < 128 ? colours.accent.lighter() : colours.accent);
    return palette;
}

/// Fusion, without the details that suit only its own light palette.
class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

void applyTheme(Theme theme) {
    QFile sheet(":/themes/editor.qss");
    sheet.open(QIODevice::ReadOnly);
    const ThemeColours colours = coloursOf(theme);
    qApp->setStyleSheet({});
    QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(paletteOf(colours));
    qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()).replace("@quiet", colours.quiet.name()));
}

} // namespace trunnion
