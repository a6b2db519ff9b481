#include "core/io/ldraw.h"

#include "core/assembly/ldraw_colour.h"
#include "core/catalog/item_facts.h"
#include "core/catalog/ldraw_parts.h"
#include "core/geometry/distortion.h"
#include "core/io/ldraw/conventions.h"
#include "core/model/hierarchy.h"
#include "core/model/ldraw_properties.h"
#include "core/model/node_properties.h"

#include <fmt/core.h>

namespace trunnion {
namespace ldraw {
namespace {

std::string withBackslashes(std::string name) {
    std::ranges::replace(name, '/', '\\');
    return name;
}

std::string onOneLine(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < ' '; }, ' ');
    return std::string(Words(name).rest());
}

std::string spellingOf(const Node& part) {
    const std::string kept = part.get(property::ldrawName);
    const bool holds = !kept.empty() && part.type.text().starts_with(fileName(kept));
    return onOneLine(holds ? kept : withBackslashes(part.type.text()));
}

/// The comments before a node, with a step ending among them only if one does end there.
std::string commentsBefore(const Node& node, bool startsStep) {
    const std::string kept = node.get(property::ldrawBefore);
    std::string comments;
    bool ended = false;
    for (std::string_view rest = kept; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        ended = ended || endsStep(line);
        if (startsStep || !endsStep(line))
            comments.append(line).append("\n");
    }
    return startsStep && !ended ? std::string(stepLine) + comments : comments;
}

/// Whether an embedded file is a packer's copy of one from the library. Other programs count only the library's as
/// parts.
bool isOfficial(std::string_view text) {
    while (!text.empty())
        if (Words words(takeLine(text)); words.skip("0") && words.skip("!LDRAW_ORG"))
            return !lowerCase(words.rest()).starts_with("unofficial") &&
                   words.rest().find("UPDATE") != std::string_view::npos;
    return false;
}

/// A packer puts the library's folders before names, where other programs then find nothing.
std::string withPlainNames(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        Words words(line);
        const std::optional<Reference> reference = words.skip("1") ? words.reference() : std::nullopt;
        if (reference && reference->name.size() != words.rest().size())
            plain.append(line.substr(0, line.size() - words.rest().size())).append(withBackslashes(reference->name));
        else
            plain.append(line);
        plain += '\n';
    }
    return plain;
}

std::string withCarriageReturns(std::string_view text) {
    std::string out;
    out.reserve(text.size() + text.size() / 16);
    while (!text.empty())
        out.append(takeLine(text)).append("\r\n");
    return out;
}

class LdrawWriter {
public:
    explicit LdrawWriter(const Document& document)
        : document_(document), environment_(document.environment()), library_(document.catalog().library()) {
        for (const auto& [id, node] : environment_.nodes())
            if (node->kind == NodeKind::Part && types_.insert(node->type).second)
                taken_.insert(fileName(node->type.text()));
        // Where a bolt's nuts sit, and how a cord runs, is known only once they are placed.
        const Layout& layout = document.layout();
        for (const PartIndex index : layout.all())
            if (layout[index].definition->system != PartSystem::LDraw)
                fitted_.try_emplace(layout[index].node->id, layout[index].definition);
    }

    std::string write(const std::filesystem::path& file) && {
        const Properties& settings = environment_.settings();
        const std::string main = freeName(settings.find(property::ldrawName).value_or(file.stem().string() + ".ldr"));
        for (const auto& [sequence, node] : environment_.childrenOf({}))
            if (node->kind == NodeKind::Submodel)
                submodelNames_[node->id] = freeName(document_.labelOf(*node).english());
            else if (node->kind == NodeKind::PartRecipe)
                noteEmbedded(*node);

        const std::string mainText = modelText({}, settings, main);
        for (const auto& [sequence, node] : environment_.childrenOf({}))
            if (node->kind == NodeKind::Submodel)
                addBlock(submodelNames_[node->id], modelText(node->id, node->properties, submodelNames_[node->id]));
        for (const auto& [name, text] : embedded_)
            if (!submodelFiles_.contains(name))
                addBlock(withBackslashes(name), text);
        blocks_ += settings.get(property::ldrawAppendix);
        const bool single = blocks_.empty() && !sameWord(file.extension().string(), ".mpd");
        return withCarriageReturns(single ? mainText : blockOf(main, mainText) + blocks_);
    }

private:
    static std::string blockOf(const std::string& name, const std::string& text) {
        return "0 FILE " + name + '\n' + text + "0 NOFILE\n";
    }
    void addBlock(const std::string& name, const std::string& text) { blocks_ += blockOf(name, text); }

    std::string freeName(const std::string& wanted) {
        const std::string whole = onOneLine(wanted) + (isFileName(onOneLine(wanted)) ? "" : ".ldr");
        const std::size_t dot = whole.rfind('.');
        std::string name = whole;
        for (int copy = 2; !taken_.insert(fileName(name)).second; ++copy)
            name = fmt::format("{}-{}{}", whole.substr(0, dot), copy, whole.substr(dot));
        submodelFiles_.insert(fileName(name));
        return name;
    }

    void noteEmbedded(const Node& recipe) {
        for (auto& [name, text] : embeddedTextsOf(recipe.get(property::recipe)).value_or(EmbeddedTexts())) {
            if (name == recipe.type.text() && text.starts_with(looseFacesHeader))
                looseFaces_[recipe.type] = text;
            else if (!isOfficial(text) || library_->find(name) == nullptr)
                embedded_.emplace(name, withPlainNames(text));
        }
    }

    std::string modelText(const NodeId& container, const Properties& own, const std::string& name) {
        std::vector<NodePtr> placed;
        collect(container, placed);
        std::ranges::sort(placed, {},
                          [](const NodePtr& node) { return std::pair(node->get(property::step), node->sequence); });
        std::string text = own.find(property::ldrawBefore).value_or(headerOf(name));
        for (const Node* last = nullptr; const NodePtr& node : placed) {
            text += commentsBefore(*node, last != nullptr && last->get(property::step) != node->get(property::step));
            const Transform transform = transformOf(node->kind, node->pose, distortionOf(node->properties));
            if (node->kind == NodeKind::Part)
                addPart(text, document_.placed(node, node->pose), transform, colourOf(*node));
            else if (node->posed.empty())
                addReference(text, colourOf(*node), transform, submodelNames_.at(node->submodel));
            else
                addReference(text, ColourCode::Main, transformOf(node->kind, node->pose, Mat3(1)), posedCopyOf(*node));
            last = node.get();
        }
        return text + own.get(property::ldrawAfter);
    }

    static std::string headerOf(const std::string& name) {
        return fmt::format("0 // {}\n0 Name: {}\n", name.substr(0, name.rfind('.')), name);
    }

    void collect(const NodeId& container, std::vector<NodePtr>& placed) const {
        for (const auto& [sequence, node] : environment_.childrenOf(container))
            if (node->kind == NodeKind::Group)
                collect(node->id, placed);
            else if (node->isPlaced() && !itemKindOf(node->type))
                placed.push_back(node);
    }

    [[nodiscard]] ColourCode colourOf(const Node& node) const {
        const std::optional<Colour> colour = node.properties.find(property::colour);
        return colour ? ldrawCodeOf(node, *colour, library_->colours()) : ColourCode::Main;
    }

    /// LDraw cannot pose one placing of a submodel, so that one gets a submodel of its own.
    std::string posedCopyOf(const Node& instance) {
        Node alone = instance;
        alone.pose = {};
        std::string name = freeName(submodelNames_.at(instance.submodel));
        std::string text = headerOf(name);
        for (const PlacedPart& part : document_.expanded(std::make_shared<const Node>(std::move(alone))))
            if (!part.definition->item)
                addPart(text, part, transformOf(NodeKind::Part, part.pose, part.definition->fitting.distortion),
                        ldrawColourOf(document_, part).code);
        addBlock(name, text);
        return name;
    }

    void addPart(std::string& text, const PlacedPart& part, const Transform& transform, ColourCode colour) {
        const PartType& type = part.node->type;
        if (const auto faces = looseFaces_.find(type); faces != looseFaces_.end()) {
            if (colour == ColourCode::Main && strainOf(transform.linear) + glm::length(transform.offset) < 1e-6) {
                text += faces->second.substr(looseFacesHeader.size());
                return;
            }
            embedded_.emplace(type.text(), faces->second);
        }
        if (part.definition->system == PartSystem::LDraw || part.definition->missing)
            addReference(text, colour, transform, spellingOf(*part.node));
        else
            addOwnPart(text, part, transform, colour);
    }

    void addOwnPart(std::string& text, const PlacedPart& part, const Transform& transform, ColourCode colour) {
        const auto placed = fitted_.find(part.node->id);
        const PartDefinition* made = placed == fitted_.end() ? part.definition : placed->second;
        made = made->prototype == nullptr ? made : made->prototype;
        const auto [known, isNew] = ownNames_.try_emplace(made);
        if (isNew) {
            known->second = freeName("trunnion-" + made->type.text() + ".dat");
            addBlock(known->second, partText(*made, known->second, library_->colours()));
        }
        // An unpainted part takes the colour of an instance that has one, but LDraw knows no usual colours.
        const bool inherits = !made->isBolt() && isPainted(submodelOf(environment_, *part.node));
        addReference(text, colour == ColourCode::Main && inherits ? colour : likeliestCode(part.colour), transform,
                     known->second);
    }

    /// Editors show a part with a direct colour as grey, so ours take a named one that is close and not yet taken.
    ColourCode likeliestCode(Colour colour) {
        const auto [known, isNew] = ownColours_.try_emplace(colour, library_->colours().codeOf(colour));
        if (!isNew || library_->colours().find(colour) != nullptr)
            return known->second;
        const auto channelsOf = [](Colour of) { return glm::dvec4(of.red, of.green, of.blue, of.alpha); };
        double least = 50;
        for (const auto& [code, named] : library_->colours().named())
            if (const double distance = glm::distance(channelsOf(colour), channelsOf(named.colour));
                distance < least && code != ColourCode::Edge &&
                std::ranges::none_of(ownColours_, [code = code](const auto& taken) { return taken.second == code; })) {
                least = distance;
                known->second = code;
            }
        return known->second;
    }

    /// Whether some placing of a submodel, or of one that holds it, has a colour.
    bool isPainted(const NodeId& submodel) {
        if (const auto known = painted_.find(submodel); known != painted_.end())
            return known->second;
        const auto paints = [&](const auto& entry) {
            const Node& node = *entry.second;
            return node.submodel == submodel &&
                   (node.properties.find(property::colour) || isPainted(submodelOf(environment_, node)));
        };
        const bool painted = submodel && std::ranges::any_of(environment_.nodes(), paints);
        return painted_[submodel] = painted;
    }

    static void addReference(std::string& text, ColourCode colour, const Transform& transform,
                             const std::string& name) {
        text += "1 " + toText(colour);
        for (int axis = 0; axis < 3; ++axis)
            appendNumber(text, transform.offset[axis], 4);
        // A distortion is kept to six decimals, so the sixth of its product would be noise.
        const bool rigid = strainOf(glm::transpose(transform.linear) * transform.linear) < 1e-9;
        for (int row = 0; row < 3; ++row)
            for (int column = 0; column < 3; ++column)
                appendNumber(text, transform.linear[column][row], rigid ? 6 : 5);
        text.append(" ").append(name).append("\n");
    }

    const Document& document_;
    const Environment& environment_;
    std::shared_ptr<const Library> library_;
    std::unordered_set<PartType> types_;
    std::set<std::string> taken_;
    std::set<std::string> submodelFiles_; ///< The names that freeName() has given out.
    std::unordered_map<NodeId, std::string> submodelNames_;
    std::unordered_map<NodeId, const PartDefinition*> fitted_;
    std::unordered_map<NodeId, bool> painted_;
    std::unordered_map<const PartDefinition*, std::string> ownNames_;
    std::unordered_map<PartType, std::string> looseFaces_;
    std::map<Colour, ColourCode> ownColours_;
    EmbeddedTexts embedded_;
    std::string blocks_;
};

} // namespace
} // namespace ldraw

std::string writeLdraw(const Document& document, const std::filesystem::path& file) {
    return ldraw::LdrawWriter(document).write(file);
}

} // namespace trunnion
