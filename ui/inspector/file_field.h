#pragma once

#include "core/base/item_kind.h"
#include "ui/widgets/entry_field.h"

namespace trunnion {

/// Shows the name of a media file. Another can be chosen with its button, or typed as a path.
class FileField : public EntryField {
    Q_OBJECT

public:
    FileField();

    /// No path shows "Mixed". The dialog offers files that suit `kind`; with none, sounds.
    void setFile(const std::optional<QString>& path, std::optional<ItemKind> kind);

Q_SIGNALS:
    /// Empty for no file.
    void chosen(const QString& path);

private:
    Result<> take(const QString& typed);
    void browse();
    [[nodiscard]] QString filter() const;

    QString path_;
    std::optional<ItemKind> kind_;
};

} // namespace trunnion
