#pragma once

#include "core/assembly/document.h"
#include "core/catalog/colour_scheme.h"
#include "ui/render/pictures.h"

#include <QPixmap>
#include <QTimer>

namespace trunnion {

/// Pictures of parts, taken one at a time while the window is idle.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr QSize size{72, 46};

    explicit Thumbnails(const Document& document);

    /// Null until it has been taken; asking puts it in the queue. With no colour, it has the scheme's.
    QPixmap of(const PartType& type, std::optional<Colour> colour = {});
    /// Takes them all afresh, in these colours.
    void restart(const ColourScheme& scheme);
    /// Drops the requests of tiles that may have left the view. Those that are still in it ask again.
    void forgetRequests() { queue_.clear(); }

Q_SIGNALS:
    void taken();

private:
    /// With the document's recipe for the type, since two documents may mean different parts by one name.
    using Request = std::tuple<PartType, std::optional<Colour>, NodePtr>;

    void takeNext();

    const Document& document_;
    const ColourScheme* scheme_ = &colourSchemes().front();
    Photographer photographer_;
    std::map<Request, QPixmap> pictures_;
    QList<Request> queue_;
    QTimer timer_;
};

} // namespace trunnion
