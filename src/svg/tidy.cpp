#include "svg/tidy.hpp"

#include <pugixml.hpp>

#include <set>

namespace tractrix::svg {
namespace {

/// Removes repeated attributes, and collects the prefixes of names such as "xlink:href".
class NameWalker : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        note_prefix(node.name());
        std::set<std::string> seen;
        for (pugi::xml_attribute next = node.last_attribute(); next;) {
            const pugi::xml_attribute attribute = next;
            next = attribute.previous_attribute();
            note_prefix(attribute.name());
            if (!seen.insert(attribute.name()).second) {
                node.remove_attribute(attribute);
            }
        }
        return true;
    }

    [[nodiscard]] const std::set<std::string>& prefixes() const { return prefixes_; }

private:
    void note_prefix(std::string_view name) {
        if (name.find(':') != std::string_view::npos && !name.starts_with("xml")) {
            prefixes_.emplace(name.substr(0, name.find(':')));
        }
    }

    std::set<std::string> prefixes_;
};

pugi::xml_attribute find_or_add(pugi::xml_node element, const std::string& name) {
    const pugi::xml_attribute found = element.attribute(name.c_str());
    return found ? found : element.append_attribute(name.c_str());
}

/// With a std::ostream in its place, pugixml would have to be built on the same standard library.
struct StringWriter final : pugi::xml_writer {
    void write(const void* data, std::size_t size) override {
        text.append(static_cast<const char*>(data), size);
    }

    std::string text;
};

} // namespace

std::string tidied(const std::string& text, const Request& request) {
    constexpr const char* svg_namespace = "http://www.w3.org/2000/svg";
    pugi::xml_document document;
    document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    NameWalker names;
    document.traverse(names);

    const pugi::xml_node root = document.document_element();
    find_or_add(root, "xmlns") = svg_namespace;
    for (const std::string& prefix : names.prefixes()) {
        const char* uri = prefix == "xlink" ? "http://www.w3.org/1999/xlink" : "urn:other";
        find_or_add(root, "xmlns:" + prefix) = prefix == "svg" ? svg_namespace : uri;
    }
    find_or_add(root, "width") = request.own_width;
    find_or_add(root, "height") = request.own_height;

    StringWriter tidy;
    root.print(tidy, "", pugi::format_raw);
    return tidy.text;
}

} // namespace tractrix::svg
