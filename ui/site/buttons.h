#pragma once

#include <QBoxLayout>
#include <QPushButton>

namespace trunnion::site {

struct ButtonSpec {
    const char* name;
    QString text;
    std::function<void()> action;
};

inline QWidget* buttonRow(const std::vector<ButtonSpec>& specs) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (const ButtonSpec& spec : specs) {
        auto* button = new QPushButton(spec.text);
        button->setObjectName(spec.name);
        QObject::connect(button, &QPushButton::clicked, button, spec.action);
        layout->addWidget(button);
    }
    return row;
}

} // namespace trunnion::site
