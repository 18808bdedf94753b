// The `lesson` subcommand. It opens an interactive lesson or the menu of lessons. It can also list
// the lessons, or save a screenshot of one without a display.

#include "app/commands/commands.hpp"
#include "app/error_report.hpp"
#include "app/game.hpp"
#include "files/disk.hpp"
#include "files/error.hpp"
#include "files/path.hpp"
#include "lessons/catalogue.hpp"
#include "platform/input/input.hpp"
#include "render/offscreen_renderer.hpp"
#include "screens/menus/lesson.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace tractrix::app {
namespace {

struct LessonOptions {
    std::string name;
    bool list = false;
    int preset = 1;
    bool broken = false;
    std::string screenshot;
};

lessons::Lesson requested_lesson(const LessonOptions& options) {
    std::vector<std::string> names;
    for (const lessons::Lesson& lesson : lessons::catalogue()) {
        names.emplace_back(lesson.name);
        if (lesson.name != options.name) {
            continue;
        }
        if (options.preset < 1 || options.preset > std::ssize(lesson.presets)) {
            throw files::Error({}, fmt::format("--preset must be from 1 to {} for {}",
                                               lesson.presets.size(), lesson.name));
        }
        return lesson;
    }
    throw files::Error({}, files::unknown("lesson", options.name, names));
}

std::unique_ptr<ui::Screen> first_lesson_screen(const LessonOptions& options) {
    if (options.name.empty()) {
        return screens::lesson_menu_screen();
    }
    lessons::Session session(requested_lesson(options));
    session.choose_preset(options.preset - 1);
    session.set_broken(options.broken);
    if (!options.screenshot.empty()) {
        session.run_to_picture_tick();
    }
    return screens::lesson_screen(std::move(session));
}

void save_lesson_screenshot(const ui::Screen& screen, ui::Context& context,
                            const std::string& file) {
    files::require_replaceable(files::to_path(file), files::png_signature, "PNG");
    render::OffscreenRenderer offscreen;
    context.metrics = offscreen.metrics();
    context.prompts = platform::Input().prompts();
    draw::List list;
    screen.draw(context, 1, list);
    render::save_png(offscreen.render(*context.campaign, list), files::to_path(file));
}

int run_lesson(const LessonOptions& options, const CommonOptions& common) {
    if (options.list) {
        for (const lessons::Lesson& lesson : lessons::catalogue()) {
            fmt::print("{:<10}{}\n", lesson.name, lesson.question);
        }
        return exit_done;
    }
    auto game = std::make_unique<Game>(make_context(common));
    game->stack.apply(ui::push(first_lesson_screen(options)));
    if (options.screenshot.empty()) {
        run_game(std::move(game));
    } else {
        save_lesson_screenshot(game->stack.top(), game->context, options.screenshot);
    }
    return exit_done;
}

} // namespace

void add_lesson_command(CLI::App& app, Command& command) {
    const auto options = std::make_shared<LessonOptions>();
    CLI::App* lesson = app.add_subcommand("lesson", "Open an interactive lesson on the maths");
    CLI::Option* name =
        lesson->add_option("name", options->name, "Which lesson (default: a menu of them all)");
    lesson->add_flag("--list", options->list, "Print the lessons, one a line");
    lesson->add_option("--preset", options->preset, "Open on this preset, counted from 1")
        ->type_name("N")
        ->needs(name);
    lesson->add_flag("--broken", options->broken, "Open with the \"break it\" switch on")
        ->needs(name);
    lesson->add_option("--screenshot", options->screenshot, "Save a picture; needs no display")
        ->type_name("FILE.png");
    lesson->callback([options, &command] {
        command = [options](const CommonOptions& common) { return run_lesson(*options, common); };
    });
}

} // namespace tractrix::app
