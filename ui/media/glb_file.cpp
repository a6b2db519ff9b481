#include "ui/media/glb_file.h"

#include "ui/media/images.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QtEndian>

namespace trunnion {
namespace {

constexpr qint64 mostGlbBytes = qint64{256} << 20;

/// What tinygltf's callbacks share. Its own would expand names with the shell, and read any file.
struct GlbReading {
    QDir folder;
    qint64 bytesLeft = mostGlbBytes;

    /// Empty unless it is an ordinary file within the folder.
    [[nodiscard]] QString find(const std::string& name) const {
        const QString relative = QDir::cleanPath(QString::fromStdString(name));
        if (QDir::isAbsolutePath(relative) || relative.startsWith("../"))
            return {};
        return QFileInfo(folder, relative).isFile() ? folder.filePath(relative) : QString();
    }
};

bool readNeighbour(std::vector<unsigned char>* bytes, std::string* /*error*/, const std::string& name, void* context) {
    auto& reading = *static_cast<GlbReading*>(context);
    QFile file(reading.find(name));
    if (file.size() > reading.bytesLeft || !file.open(QIODevice::ReadOnly))
        return false;
    reading.bytesLeft -= file.size();
    const QByteArray contents = file.readAll();
    bytes->assign(contents.begin(), contents.end());
    return true;
}

/// Keeps an image's bytes where they are: tinygltf does not check that those of a buffer view lie within the buffer.
bool keepImage(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
               int /*height*/, const unsigned char* bytes, int size, void* /*context*/) {
    if (image->bufferView < 0)
        image->image.assign(bytes, bytes + size);
    return true;
}

std::span<const unsigned char> bytesOfView(const tinygltf::Model& model, int index) {
    const tinygltf::BufferView* view = entryAt(model.bufferViews, index);
    const tinygltf::Buffer* buffer = view == nullptr ? nullptr : entryAt(model.buffers, view->buffer);
    if (buffer == nullptr || view->byteOffset > buffer->data.size() ||
        view->byteLength > buffer->data.size() - view->byteOffset)
        return {};
    return std::span(buffer->data).subspan(view->byteOffset, view->byteLength);
}

/// Only those that give a material its colour are ever shown.
void decodeImages(GlbFile& file) {
    qint64 bytesLeft = 2 * mostGlbBytes;
    for (const tinygltf::Material& material : file.model.materials) {
        const auto* texture = entryAt(file.model.textures, material.pbrMetallicRoughness.baseColorTexture.index);
        const tinygltf::Image* image = texture == nullptr ? nullptr : entryAt(file.model.images, texture->source);
        if (image == nullptr || file.images.contains(texture->source) || bytesLeft < 0)
            continue;
        const auto bytes = image->bufferView < 0 ? std::span(image->image) : bytesOfView(file.model, image->bufferView);
        QByteArray encoded = QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
        QBuffer buffer(&encoded);
        buffer.open(QIODevice::ReadOnly);
        bytesLeft -= (file.images[texture->source] = readPicture(buffer).value_or(QImage())).sizeInBytes();
    }
}

/// tinygltf recurses through JSON of any depth, and trusts the chunks' lengths. Qt's parser has a limit.
bool isSoundGlb(const QByteArray& bytes) {
    constexpr qint64 jsonStart = 20;
    if (bytes.size() < jsonStart || !bytes.startsWith("glTF"))
        return false;
    const auto lengthAt = [&](qint64 at) { return qint64{qFromLittleEndian<quint32>(bytes.constData() + at)}; };
    const qint64 jsonEnd = jsonStart + lengthAt(12);
    const bool whole =
        jsonEnd == bytes.size() || (jsonEnd + 8 <= bytes.size() && jsonEnd + 8 + lengthAt(jsonEnd) <= bytes.size());
    return whole && QJsonDocument::fromJson(bytes.mid(jsonStart, jsonEnd - jsonStart).replace('\0', ' ')).isObject();
}

template <class T>
double componentAt(const unsigned char* at, bool normalized) {
    const double value = qFromLittleEndian<T>(at);
    return normalized && std::is_integral_v<T> ? std::max(value / std::numeric_limits<T>::max(), -1.0) : value;
}

auto componentReader(int type) -> double (*)(const unsigned char*, bool) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return componentAt<qint8>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return componentAt<quint8>;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return componentAt<qint16>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return componentAt<quint16>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return componentAt<quint32>;
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return componentAt<float>;
    default:
        return nullptr;
    }
}

} // namespace

Text damagedGlb() {
    return Text::tr("It is damaged, or is not a GLB model. Choose another file.");
}

std::vector<glm::dvec4> GlbFile::elements(int accessor) const {
    const tinygltf::Accessor* layout = entryAt(model.accessors, accessor);
    if (layout == nullptr)
        return {};
    const std::span<const unsigned char> bytes = bytesOfView(model, layout->bufferView);
    const auto read = componentReader(layout->componentType);
    const int components = tinygltf::GetNumComponentsInType(layout->type);
    if (layout->byteOffset >= bytes.size() || read == nullptr || components < 1 || components > 4 ||
        layout->count == 0 || layout->count > 3 * mostGlbTriangles)
        return {};
    const std::size_t width = tinygltf::GetComponentSizeInBytes(layout->componentType);
    const std::size_t stride = std::max(model.bufferViews[layout->bufferView].byteStride, width * components);
    if (layout->byteOffset + (layout->count - 1) * stride + width * components > bytes.size())
        return {};
    std::vector<glm::dvec4> result(layout->count, {0, 0, 0, 1});
    for (std::size_t index = 0; index < result.size(); ++index)
        for (int axis = 0; axis < components; ++axis)
            result[index][axis] = read(&bytes[layout->byteOffset + index * stride + axis * width], layout->normalized);
    return result;
}

Result<GlbFile> parseGlb(const QString& path) {
    GlbReading reading{QFileInfo(path).dir()};
    QFile source(path);
    if (source.size() > mostGlbBytes)
        return refuse(Text::tr("It is larger than %1 MB. Choose a smaller file.").arg(mostGlbBytes >> 20));
    const QByteArray bytes = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    if (!isSoundGlb(bytes))
        return refuse(damagedGlb());
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks({[](const std::string& name, void* context) {
                               return !static_cast<GlbReading*>(context)->find(name).isEmpty();
                           },
                           [](const std::string& name, void* /*context*/) { return name; }, readNeighbour, nullptr,
                           &reading});
    parser.SetImageLoader(keepImage, nullptr);
    GlbFile file;
    std::string error;
    std::string warning;
    try {
        if (!parser.LoadBinaryFromMemory(&file.model, &error, &warning,
                                         reinterpret_cast<const unsigned char*>(bytes.constData()), bytes.size()))
            return refuse(damagedGlb());
    } catch (const std::exception&) {
        return refuse(damagedGlb());
    }
    decodeImages(file);
    return file;
}

} // namespace trunnion
