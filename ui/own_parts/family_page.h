#pragma once

#include "core/catalog/own_parts.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace trunnion {

/// Starts from a part of the catalogue, and lets each of its dimensions be changed.
class FamilyPage : public QWidget {
    Q_OBJECT

public:
    FamilyPage(const Catalog& catalog, const PartType& start);

    [[nodiscard]] const PartDefinition& model() const { return *model_; }
    [[nodiscard]] RawJson recipe(const OwnPart& own) const;

Q_SIGNALS:
    void modelChanged();
    void changed();

private:
    void startFrom(const PartType& type);
    QWidget* editorFor(const DimensionValue& start);
    void change(const Dimension* dimension, double value);

    const Catalog& catalog_;
    const PartDefinition* model_ = nullptr;
    std::vector<DimensionValue> changes_;
    QComboBox* models_;
    QFormLayout* form_;
};

} // namespace trunnion
