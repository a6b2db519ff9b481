#include "ui/media/stills.h"

#include "core/base/utf8_path.h"
#include "core/scene/media_files.h"
#include "ui/media/codec_module.h"
#include "ui/media/glb.h"
#include "ui/media/images.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

/// What XRWise calls its own default picture.
constexpr std::string_view importedDefaultPicture = "/img/default-img.png";

/// For pictures and PDFs. A GLB has a limit of its own, and a video is never read whole.
Result<> checkSize(const QString& path) {
    constexpr qint64 mostMegabytes = 200;
    if (QFileInfo(path).size() > mostMegabytes << 20)
        return refuse(trunnion::Text::tr("It is larger than %1 MB. Choose a smaller file.").arg(mostMegabytes));
    return {};
}

Result<Still> pictureStill(const QString& path) {
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    return checkSize(path).and_then([&] { return readPicture(file); }).map([](const QImage& image) {
        return Still{Still::Form::Picture, image};
    });
}

Result<Still> pageStill(const MediaSource& source) {
    return checkSize(source.path)
        .and_then(codecModule)
        .and_then([&](const Codecs* codecs) { return codecs->page(source.path, source.page); })
        .map([](const PdfPage& page) {
            return Still{.form = Still::Form::Picture, .image = page.picture, .pageCount = page.pageCount};
        });
}

Result<Still> firstFrameStill(const QString& path) {
    const std::atomic<bool> stop = false;
    return codecModule()
        .and_then([&](const Codecs* codecs) { return codecs->openFile(path, stop); })
        .and_then([](const std::unique_ptr<Reel>& reel) -> Result<Still> {
            const ReelFacts facts = reel->facts();
            while (const std::optional<Sample> sample = facts.hasPictures ? reel->next() : std::nullopt)
                if (!sample->picture.isNull())
                    return Still{.form = Still::Form::Picture,
                                 .image = sample->picture,
                                 .length = facts.length,
                                 .needsConverting = facts.heavy};
            return refuse(Text::tr("It has no pictures that can be read. Choose another file."));
        });
}

Result<Still> modelStill(const QString& path) {
    return readGlb(path).map([](const GlbModel& model) {
        return Still{.form = Still::Form::Model,
                     .surfaces = model.surfaces,
                     .extent = model.bounds.size(),
                     .problem = model.warning};
    });
}

Result<Still> letteringStill(const MediaSource& source) {
    return letter(source.words, source.weight).map([](const Lettering& lettering) {
        return Still{
            .form = Still::Form::Lettering, .image = lettering.image, .extent = {lettering.ems.x, 0, lettering.ems.y}};
    });
}

Result<Still> fileStill(const MediaSource& source) {
    return checkMediaFile(source.path).and_then([&] {
        if (source.kind == ItemKind::Billboard)
            return pictureStill(source.path);
        if (source.kind == ItemKind::Presentation)
            return pageStill(source);
        return source.kind == ItemKind::VideoWall ? firstFrameStill(source.path) : modelStill(source.path);
    });
}

Still cardStill(const QString& icon, const Text& caption) {
    return {.image = placeholderCard(icon, translated(caption))};
}

Still emptyStill(ItemKind kind) {
    if (kind == ItemKind::Billboard)
        return pictureStill(":/media/billboard.svg").value_or(Still());
    if (kind == ItemKind::Presentation)
        return cardStill("media-pages", Text::tr("Choose a PDF"));
    return kind == ItemKind::VideoWall ? cardStill("media-video", Text::tr("Choose a video"))
                                       : cardStill("media-model", Text::tr("Choose a GLB model"));
}

/// The largest scale at which `extent` lies within `size`.
double scaleToFit(const Vec3& extent, const Vec3& size) {
    const Vec3 scales = size / glm::max(extent, 1e-9);
    return std::min({scales.x, scales.y, scales.z});
}

Finish finishOfPicture(const Node& item, const Still& still) {
    const StreamShader shader = still.form == Still::Form::Picture ? item.get(property::shader) : StreamShader::Unlit;
    Finish finish{.image = still.image, .lit = shader == StreamShader::Lit};
    if (shader == StreamShader::GreenScreen) {
        finish.key = {item.get(property::keyColour), static_cast<float>(item.get(property::keyNear)),
                      static_cast<float>(item.get(property::keyBorder))};
        finish.blended = true;
    }
    return finish;
}

} // namespace

QString pathOf(const std::string& reference, const std::filesystem::path& folder) {
    return QString::fromStdString(utf8Of(mediaPath(reference, folder)));
}

std::optional<MediaSource> sourceOf(const PlacedPart& item, const std::filesystem::path& folder) {
    using enum ItemKind;
    if (!item.definition->item)
        return {};
    const ItemKind kind = *item.definition->item;
    const Node& node = *item.node;
    if (kind == Lettering)
        return MediaSource{.kind = kind,
                           .words = QString::fromStdString(node.get(property::text)),
                           .weight = node.get(property::fontWeight)};
    if (kind == LiveKitStream)
        return MediaSource{kind, QString::fromStdString(node.get(property::room))};
    if (std::ranges::count(property::file.items, kind) == 0)
        return {};
    const std::string file = node.get(property::file);
    if (file == importedDefaultPicture)
        return MediaSource{kind};
    return MediaSource{kind, QString::fromStdString(file), pathOf(file, folder),
                       static_cast<int>(node.get(property::page))};
}

Result<> checkMediaFile(const QString& path) {
    const QFileInfo file(path);
    if (path.isEmpty())
        return refuse(Text::tr("Addresses are not followed. Choose a file on this computer."));
    if (!file.isFile())
        return refuse(Text::tr("The file is missing. Put it back, or choose another in the inspector."));
    if (!file.isReadable())
        return refuse(Text::tr("You may not read the file. Check its permissions."));
    return {};
}

Still loadStill(const MediaSource& source) {
    if (source.kind == ItemKind::LiveKitStream)
        return cardStill("media-stream", Text::tr("Not connected\n%1").arg(fromQt(source.words.left(80))));
    const bool isText = source.kind == ItemKind::Lettering;
    if (!isText && source.words.isEmpty())
        return emptyStill(source.kind);
    const Text name = fromQt(isText ? source.words.left(20) : QFileInfo(source.words).fileName().left(80));
    const Result<Still> loaded = isText ? letteringStill(source) : fileStill(source);
    Still still = loaded ? *loaded : cardStill("media-missing", name);
    if (const Text cause = loaded ? still.problem : loaded.error(); !cause.empty())
        still.problem = Text::tr("%1: %2").arg(name).arg(cause);
    return still;
}

Appearance appearanceOf(const PlacedPart& item, const Still& still) {
    const Node& node = *item.node;
    const Vec3 size = item.definition->fitting.size;
    if (still.form == Still::Form::Model)
        return {still.surfaces, Vec3(scaleToFit(still.extent, size))};
    if (still.form == Still::Form::Lettering) {
        const Vec3 letters =
            still.extent * size * node.get(property::fontSize) / std::get<double>(property::fontSize.fallback);
        return pictureAppearance({.colour = item.colour, .image = still.image, .lit = false, .blended = true},
                                 {letters.x, letters.z});
    }
    const Vec3 pixels(still.image.width(), 0, still.image.height());
    const Vec3 face = pixels * scaleToFit(pixels, size);
    const Vec2 crop(node.get(property::widthCrop), node.get(property::heightCrop));
    return pictureAppearance(finishOfPicture(node, still), {face.x, face.z},
                             still.form == Still::Form::Picture ? crop : Vec2(0));
}

std::vector<Text> showStills(const Document& document, const std::filesystem::path& folder, Appearances& appearances) {
    const Layout& layout = document.layout();
    std::map<MediaSource, Still> stills;
    std::vector<Text> problems;
    for (const PartIndex item : layout.all()) {
        const std::optional<MediaSource> source = sourceOf(layout[item], folder);
        if (!source)
            continue;
        const auto [entry, isNew] = stills.try_emplace(*source);
        if (isNew)
            entry->second = loadStill(*source);
        if (isNew && !entry->second.problem.empty())
            problems.push_back(entry->second.problem);
        appearances.set(item, appearanceOf(layout[item], entry->second));
    }
    return problems;
}

} // namespace trunnion
