#include "ui/actions/access_keys.h"

#include <QMenu>
#include <QRegularExpression>

namespace trunnion {
namespace {

/// Where the "&" that marks the key is, or -1.
qsizetype markIn(const QString& text) {
    static const QRegularExpression mark("(?<!&)&(?!&).");
    return text.indexOf(mark);
}

void moveKey(QAction& item, QSet<QChar>& taken) {
    QString text = item.text().remove(markIn(item.text()), 1);
    const auto free = std::ranges::find_if(std::as_const(text), [&](QChar letter) {
        return letter.isLetter() && letter.unicode() < 128 && !taken.contains(letter.toLower());
    });
    if (free != text.cend()) {
        taken.insert(free->toLower());
        text.insert(free - text.cbegin(), '&');
    }
    item.setText(text);
}

void settleKeys(const QMenu& menu) {
    QSet<QChar> taken;
    QList<QAction*> latecomers;
    for (QAction* item : menu.actions())
        if (const qsizetype mark = markIn(item->text()); mark >= 0) {
            const QChar key = item->text().at(mark + 1).toLower();
            if (taken.contains(key))
                latecomers.append(item);
            taken.insert(key);
        }
    for (QAction* item : latecomers)
        moveKey(*item, taken);
}

} // namespace

void keepAccessKeysApart(QMenu& menu) {
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu] { settleKeys(menu); });
}

} // namespace trunnion
