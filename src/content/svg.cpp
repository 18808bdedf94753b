#include "content/svg.hpp"

#include "files/error.hpp"

#include <pugixml.hpp>

namespace tractrix::content {

glm::vec2 svg_size(const Asset& svg) {
    pugi::xml_document document;
    document.load_buffer(svg.bytes.data(), svg.bytes.size());
    const pugi::xml_node root = document.child("svg");
    const glm::vec2 size(root.attribute("width").as_float(), root.attribute("height").as_float());
    if (!(size.x >= 1 && size.y >= 1)) {
        throw files::Error({svg.file}, "this is not an SVG with a width and a height");
    }
    return size;
}

} // namespace tractrix::content
