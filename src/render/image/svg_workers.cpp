#include "render/image/svg_workers.hpp"

#include "files/error.hpp"
#include "files/path.hpp"
#include "files/text.hpp"
#include "render/image/child_process.hpp"
#include "sdl/paths.hpp"
#include "svg/protocol.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

namespace tractrix::render {
namespace {

using Worker = std::unique_ptr<ChildProcess>;

Worker start_worker(SvgLibrary library) {
    const std::filesystem::path program =
        sdl::find_program(library == SvgLibrary::librsvg ? "tractrix-librsvg" : "tractrix-nanosvg");
    Worker worker = std::make_unique<ChildProcess>(program);
    std::uint32_t greeting = 0;
    if (!worker->read(&greeting, sizeof greeting) || greeting != svg::greeting) {
        throw files::Error({files::display_path(program)},
                           "this part of the game, which draws its art, does not start; check that "
                           "it and its libraries are installed");
    }
    return worker;
}

class WorkerPool {
public:
    Worker take(SvgLibrary library) {
        if (const std::scoped_lock lock(mutex_); idle_.contains(library)) {
            return std::move(idle_.extract(library).mapped());
        }
        return start_worker(library);
    }

    void put_back(SvgLibrary library, Worker worker) {
        const std::scoped_lock lock(mutex_);
        idle_.emplace(library, std::move(worker));
    }

private:
    std::mutex mutex_;
    std::multimap<SvgLibrary, Worker> idle_;
};

WorkerPool& worker_pool() {
    static WorkerPool pool;
    return pool;
}

} // namespace

SvgLibrary default_svg_library() {
    return TRACTRIX_LIBRSVG ? SvgLibrary::librsvg : SvgLibrary::nanosvg;
}

void warm_up_svg_worker() {
    worker_pool().put_back(default_svg_library(), start_worker(default_svg_library()));
}

bool load_svgs(const std::vector<content::Look>& /*looks*/) { return true; }

SvgDrawing draw_svg(const content::ImageFile& svg, glm::ivec2 size, float max_seconds,
                    SvgLibrary library) {
    WorkerPool& pool = worker_pool();
    Worker worker = pool.take(library); // Unless it is put back, it ends with this function.
    const svg::Request request{.text_size = static_cast<std::uint32_t>(svg.bytes.size()),
                               .width = size.x,
                               .height = size.y,
                               .own_width = svg.header.size.x,
                               .own_height = svg.header.size.y,
                               .max_seconds = max_seconds};
    svg::Reply reply;
    const bool replied = worker->write(&request, sizeof request) &&
                         worker->write(svg.bytes.data(), svg.bytes.size()) &&
                         worker->read(&reply, sizeof reply);
    if (replied && reply.outcome == svg::Outcome::drawn) {
        Image image = blank_image(size);
        if (reply.size == image.pixels.size() * sizeof(draw::Colour) &&
            worker->read(image.pixels.data(), reply.size)) {
            pool.put_back(library, std::move(worker));
            return {.image = std::move(image), .seconds = reply.seconds};
        }
    }
    if (replied && reply.outcome == svg::Outcome::too_slow) {
        return {.problem = fmt::format("it takes over {:.2g} seconds", max_seconds),
                .seconds = max_seconds};
    }
    constexpr std::uint32_t longest_reason = 200;
    std::string reason(std::min(reply.size, longest_reason), ' ');
    if (replied && reply.outcome == svg::Outcome::refused &&
        worker->read(reason.data(), reason.size())) {
        return {.problem = files::printable(reason.substr(0, reason.find('\n'))),
                .seconds = reply.seconds};
    }
    return {.problem = fmt::format("it needs over {} MiB of memory, or crashes the SVG library",
                                   svg::worker_mebibytes),
            .seconds = max_seconds};
}

} // namespace tractrix::render
