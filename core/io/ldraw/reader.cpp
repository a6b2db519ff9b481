#include "core/io/ldraw.h"

#include "core/catalog/ldraw_parts.h"
#include "core/geometry/distortion.h"
#include "core/io/bad_input.h"
#include "core/io/consistency.h"
#include "core/io/detail_budget.h"
#include "core/io/ldraw/conventions.h"
#include "core/ldraw/bundle.h"
#include "core/ldraw/collection.h"
#include "core/model/draft.h"
#include "core/model/expansion.h"
#include "core/model/ldraw_properties.h"
#include "core/model/limits.h"
#include "core/model/node_properties.h"

#include <fmt/core.h>

namespace trunnion {
namespace ldraw {
namespace {

/// A file's name as the start of an id, in which slashes and colons would mean something else.
std::string idStemOf(std::string name) {
    name.erase(std::min(name.rfind('.'), name.size()));
    std::ranges::replace_if(
        name, [](unsigned char c) { return c <= ' ' || c == '/' || c == ':' || c == ','; }, '_');
    return name;
}

/// What a name turned out to mean.
struct Meaning {
    std::string idStem;
    PartType type;
    NodeId submodel;
    bool missing = false;
};

/// A model or submodel while its lines are read.
struct Level {
    const Block& block;
    const Colours& colours;
    std::vector<Node> nodes;
    Properties own;
    std::string comments;      ///< Since the last node.
    std::string faces;         ///< Likewise.
    std::string facesComments; ///< Those before the faces.
    StepNumber step{1};
    bool stepUsed = false;
    std::size_t line = 0;
};

class LdrawReader {
public:
    LdrawReader(std::string_view bytes, const std::filesystem::path& file, const Catalog& catalog,
                const Progress& progress)
        : bundle_(bytes, file), catalog_(catalog), library_(catalog.library()),
          progress_(progress), model_{std::make_unique<Document>(catalog)}, draft_(model_.document->environment()),
          size_(static_cast<double>(bytes.size())) {}

    LoadedModel read() && {
        const Block& main = bundle_.main();
        if (main.kind != FileKind::Model && (main.name.ends_with(".dat") || fileName(main.file).ends_with(".dat")))
            readLonePart(main);
        else
            readMain(main);
        readUnused();
        if (!bundle_.oversized().empty())
            throw BadInput{Text::tr("It uses %1, which is larger than %2 MB. Split that file.")
                               .arg(bundle_.oversized())
                               .arg(ldraw::Collection::largestFile >> 20U)};
        draft_.edit(settingsId()).properties.set(property::ldrawAppendix, bundle_.appendix());
        model_.document->apply(draft_.finish());
        checkSizes();
        addNotices();
        return std::move(model_);
    }

private:
    void readMain(const Block& main) {
        Level level = readLines(main, library_->colours());
        if (level.nodes.empty() && firstDamage_)
            throw BadInput{
                Text::tr(
                    "This is not an LDraw model: %1 cannot be understood, and nothing is placed. Choose another file.")
                    .arg(*firstDamage_)};
        level.own.set(property::ldrawName, main.spelled);
        draft_.edit(settingsId()).properties = std::move(level.own);
        for (Node& node : level.nodes)
            draft_.add(std::move(node));
    }

    void readLonePart(const Block& part) {
        const Meaning meaning = embed(part);
        Node node{.id = NodeId(meaning.idStem + "-1"), .type = meaning.type};
        place(node, {});
        draft_.add(std::move(node));
    }

    /// Blocks that nothing uses are kept too. Models go first, since they may use the parts.
    void readUnused() {
        for (const bool models : {true, false})
            for (std::size_t i = 1; i < bundle_.blocks().size(); ++i)
                if (const Block& block = bundle_.blocks()[i];
                    (block.kind == FileKind::Model) == models && !block.name.empty() && !embedded_.contains(block.name))
                    meaningOf(block.name, block, library_->colours());
    }

    Level readLines(const Block& block, const Colours& inherited) {
        if (const auto again = std::ranges::find(open_, &block); again != open_.end()) {
            std::vector<std::string> names;
            std::transform(again, open_.end(), std::back_inserter(names), std::mem_fn(&Block::spelled));
            throw BadInput{cycleRefusal(names)};
        }
        orThrow(ExpansionGauge::check({.depth = open_.size()}));
        open_.push_back(&block);
        const bool definesColours = lowerCase(block.text).find("!colour") != std::string::npos;
        if (definesColours)
            palettes_.emplace_back(inherited).define(block.text);
        Level level{block, definesColours ? palettes_.back() : inherited};
        for (std::string_view text = block.text; !text.empty(); ++level.line)
            readLine(level, takeLine(text));
        addFaces(level);
        level.own.set(level.nodes.empty() ? property::ldrawBefore : property::ldrawAfter, level.comments);
        open_.pop_back();
        return level;
    }

    void readLine(Level& level, std::string_view line) {
        bytesRead_ += line.size() + 1;
        if (++linesRead_ % 1024 == 0 && progress_ && !progress_(std::min(static_cast<double>(bytesRead_) / size_, 1.0)))
            throw BadInput{Text::tr("Opening was cancelled.")};
        Words words(line);
        const std::string_view type = words.take();
        const bool isShape = type.size() == 1 && type[0] >= '2' && type[0] <= '5';
        if (const std::optional<Reference> reference = type == "1" ? words.reference() : std::nullopt) {
            addFaces(level);
            addReference(level, *reference, words.rest());
        } else if (isShape && words.element(Stroke(type[0] - '0'))) {
            if (!level.faces.empty())
                level.faces += std::exchange(level.comments, {});
            else
                level.facesComments = std::exchange(level.comments, {});
            level.faces.append(line).append("\n");
        } else if (!type.empty()) {
            if (type != "0" && damaged_++ == 0)
                firstDamage_ = placeOf(level);
            level.comments.append(line).append("\n");
            if (endsStep(line))
                endStep(level);
        }
    }

    void endStep(Level& level) {
        addFaces(level);
        if (std::exchange(level.stepUsed, false))
            level.step.value = std::min(level.step.value + 1, property::step.maximum);
    }

    static Text placeOf(const Level& level) {
        return Text::tr("line %1 of %2").arg(level.block.firstLine + level.line).arg(level.block.file);
    }

    void addFaces(Level& level) {
        if (level.faces.empty())
            return;
        const std::string text = std::string(looseFacesHeader) + std::exchange(level.faces, {});
        const PartType type(fmt::format("faces-{:016x}.dat", std::hash<std::string>()(text)));
        carry(type, {{type.text(), text}});
        add(level, {.type = type}, "faces", {}, std::exchange(level.facesComments, {}));
    }

    void addReference(Level& level, const Reference& reference, std::string_view spelled) {
        const Meaning& meaning = meaningOf(reference.name, level.block, level.colours);
        Node node{.kind = meaning.submodel ? NodeKind::Instance : NodeKind::Part,
                  .type = meaning.type,
                  .submodel = meaning.submodel};
        if (reference.colour != ColourCode::Main)
            paint(node, reference.colour, level.colours[reference.colour]);
        if (meaning.missing && spelled != meaning.type.text())
            node.properties.set(property::ldrawName, std::string(spelled));
        add(level, std::move(node), meaning.idStem, reference.transform, std::exchange(level.comments, {}));
    }

    void paint(Node& node, ColourCode code, Colour colour) const {
        node.properties.set(property::colour, colour);
        if (library_->colours().codeOf(colour) != code) {
            node.properties.set(property::ldrawColour, static_cast<double>(code));
            node.properties.set(property::ldrawShade, colour);
        }
    }

    void add(Level& level, Node node, const std::string& idStem, const Transform& transform,
             const std::string& before) {
        constexpr double greatestScale = 1e4;
        if (glm::length(transform.offset) * unit > limits::coordinate || strainOf(transform.linear) > greatestScale)
            throw BadInput{Text::tr("What is placed on %1 lies more than %2 m from the origin, or is absurdly large. "
                                    "Correct that line.")
                               .arg(placeOf(level))
                               .arg(limits::coordinate / 1000)};
        orThrow(ExpansionGauge::check({++placed_}));
        node.id = NodeId(idStem + '-' + std::to_string(placed_));
        place(node, transform);
        node.properties.set(property::step, level.step);
        if (level.nodes.empty())
            level.own.set(property::ldrawBefore, before);
        else if (!before.empty() && before != stepLine)
            node.properties.set(property::ldrawBefore, before);
        level.stepUsed = true;
        level.nodes.push_back(std::move(node));
    }

    const Meaning& meaningOf(const std::string& name, const Block& from, const Colours& colours) {
        // Only in a subfolder can a name mean another file than it does elsewhere.
        const std::string key = from.file.substr(0, from.file.rfind('/') + 1) + name;
        if (const auto known = meanings_.find(key); known != meanings_.end())
            return known->second;
        const Block* block = bundle_.find(name, from);
        if (block == nullptr)
            return meanings_[key] = fromLibrary(name);
        if (!blockMeanings_.contains(block)) {
            Meaning meaning = block->kind == FileKind::Model ? addSubmodel(*block, colours) : embed(*block);
            blockMeanings_[block] = std::move(meaning);
        }
        return meanings_[key] = blockMeanings_[block];
    }

    Meaning fromLibrary(const std::string& name) {
        PartType type(name);
        // A name with no extension must not be taken for one of our own types.
        if (!isLdrawType(type))
            if (const auto ours = catalog_.find(type); !ours || !(*ours)->missing)
                type = PartType(name + ".ldr");
        const bool missing = orThrow(catalog_.find(type))->missing;
        if (missing)
            missing_.insert(name);
        return {.idStem = idStemOf(name), .type = type, .missing = missing};
    }

    Meaning embed(const Block& block) {
        const PartType type(block.name);
        carry(type, bundle_.closureOf(block));
        return {.idStem = idStemOf(block.name), .type = type};
    }

    void carry(const PartType& type, const EmbeddedTexts& texts) {
        Node carried{.id = recipeId(type), .kind = NodeKind::PartRecipe, .type = type};
        if (draft_.find(carried.id) != nullptr)
            return;
        const RawJson recipe = ldrawRecipe(texts);
        orThrow(detail_.spend(*orThrow(catalog_.find(type, recipe))));
        carried.properties.set(property::recipe, recipe);
        draft_.add(std::move(carried));
        for (const auto& [name, text] : texts)
            embedded_.insert(name);
    }

    /// Its id follows from its contents, so that importing into a model shares only submodels that are the same.
    Meaning addSubmodel(const Block& block, const Colours& colours) {
        Level level = readLines(block, colours);
        std::string contents = block.name + block.text;
        for (const Node& node : level.nodes)
            contents += node.submodel.text();
        const std::string stem = idStemOf(block.name);
        const NodeId id(fmt::format("{}.{:016x}", stem, std::hash<std::string>()(contents)));
        if (draft_.find(id) == nullptr) {
            for (Node& node : level.nodes) {
                node.parent = id;
                draft_.add(std::move(node));
            }
            level.own.set(property::name, block.spelled);
            submodels_.push_back(draft_.add({.id = id, .kind = NodeKind::Submodel, .properties = level.own}).id);
        }
        return {.idStem = stem, .submodel = id};
    }

    void checkSizes() const {
        ExpansionGauge gauge(model_.document->environment());
        for (const NodeId& submodel : submodels_)
            orThrow(ExpansionGauge::check(gauge.sizeOf(submodel)));
        orThrow(ExpansionGauge::check(gauge.sizeOf({})));
        orThrow(checkScales(model_.document->environment()));
    }

    void addNotices() {
        if (firstDamage_)
            model_.notices.push_back(
                Text::tr("%n line(s) could not be understood, and will be kept as written. The first is %1.", nullptr,
                         static_cast<int>(damaged_))
                    .arg(*firstDamage_));
        if (missing_.empty())
            return;
        constexpr std::size_t mostNamed = 5;
        std::string names;
        for (std::size_t count = 0; const std::string& name : missing_)
            if (count++ <= mostNamed)
                names += (count > 1 ? ", " : "") + (count > mostNamed ? "…" : name);
        const Result<> library = library_->check();
        model_.notices.push_back(library ? Text::tr("Placeholders stand for %n file(s) that could not be found: %1.",
                                                    nullptr, static_cast<int>(missing_.size()))
                                               .arg(names)
                                         : library.error());
    }

    Bundle bundle_;
    const Catalog& catalog_;
    std::shared_ptr<const Library> library_;
    const Progress& progress_;
    LoadedModel model_;
    Draft draft_;
    double size_;
    DetailBudget detail_;

    std::unordered_map<std::string, Meaning> meanings_;
    std::unordered_map<const Block*, Meaning> blockMeanings_;
    std::deque<Colours> palettes_;
    std::vector<const Block*> open_;
    NodeIds submodels_;
    std::set<std::string> embedded_;
    std::set<std::string> missing_;
    std::optional<Text> firstDamage_;
    std::size_t damaged_ = 0;
    std::size_t placed_ = 0;
    std::size_t linesRead_ = 0;
    std::size_t bytesRead_ = 0;
};

} // namespace
} // namespace ldraw

bool isLdrawFile(const std::filesystem::path& file) {
    return ldraw::isFileName(file.filename().string());
}

Result<LoadedModel> readLdraw(std::string_view bytes, const std::filesystem::path& file, const Catalog& catalog,
                              const Progress& progress) {
    // A write that a power cut stops leaves only zeros.
    if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte <= ' '; }))
        return refuse(Text::tr("The file is empty. Choose another, or restore it from a backup."));
    try {
        return ldraw::LdrawReader(bytes, file, catalog, progress).read();
    } catch (const BadInput& bad) {
        return refuse(bad.cause);
    }
}

Result<LoadedModel> readModelFile(std::string_view bytes, const std::filesystem::path& file, const Catalog& catalog,
                                  const Progress& progress) {
    return isLdrawFile(file) ? readLdraw(bytes, file, catalog, progress) : readModel(bytes, catalog, progress);
}

} // namespace trunnion
