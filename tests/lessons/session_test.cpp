// Tests the controls that all lessons share. They cover pausing, stepping and changing speed, and
// reaching each control with the keys or the mouse.

#include "lessons/framework/markup.hpp"
#include "reader.hpp"

namespace tractrix::lessons {
namespace {

void run_updates(Reader& reader, int updates, const input::UiInput& input = {}) {
    for (int i = 0; i < updates; ++i) {
        reader.session.update(input);
    }
}

void click_button(Reader& reader, Action action) {
    for (const layout::Button& button : layout::buttons) {
        if (button.action == action) {
            reader.click(button.rect.centre);
        }
    }
}

} // namespace

TEST_CASE("time can be paused, stepped, slowed and reset, by key or by mouse") {
    for (const bool mouse : {false, true}) {
        Reader reader("wave");
        const auto use = [&](Action action) {
            mouse ? click_button(reader, action) : reader.press(action);
        };
        run_updates(reader, 60);
        reader.sees("× 0 =");
        use(Action::step);
        reader.sees("× 1 =");
        use(Action::freeze);
        run_updates(reader, 60);
        reader.sees("× 11 =");
        use(Action::slower);
        reader.sees("slow motion: 1/20 speed");
        use(Action::retry);
        reader.sees("× 0 =");
        for (int i = 0; i < 5; ++i) {
            use(Action::faster);
        }
        reader.sees("full speed");
    }
}

TEST_CASE("keys alone reach every handle, slider and preset, and the switch") {
    Reader reader("rects");
    const Controls& controls = reader.session.controls();
    reader.press(Action::right);
    CHECK(controls.handles[0] == glm::vec2{144, 190});
    reader.press(Action::confirm);
    run_updates(reader, 20, {.held = {Action::down}});
    CHECK(controls.handles[1] == glm::vec2{370, 306});
    reader.press(Action::confirm);
    reader.press(Action::left);
    reader.press(Action::down);
    reader.press(Action::right);
    CHECK(controls.sliders == std::array<float, 3>{118, 82, 0});
    reader.press(Action::down);
    reader.press(Action::left);
    CHECK(controls.preset == 3);
    reader.press(Action::down);
    reader.press(Action::right);
    CHECK(controls.broken);
    reader.press(Action::toggle);
    CHECK_FALSE(controls.broken);
    reader.press(Action::confirm);
    CHECK(reader.session.selected() == Part{Part::Kind::handle, 0});
}

TEST_CASE("a handle stops moving by itself once the reader takes it") {
    Reader reader("aim");
    reader.move(0, {100, 100});
    reader.step(10);
    CHECK(reader.session.controls().handles[0] == glm::vec2{100, 100});
}

TEST_CASE("handles that lie on each other can be pulled apart") {
    Reader reader("aim");
    reader.choose(3);
    reader.move(0, {420, 250});
    reader.sees("atan2(0, −100)");
}

TEST_CASE("a click on nothing moves nothing") {
    Reader reader("orbit");
    const std::string before = reader.text();
    reader.drag({600, 80}, {100, 100});
    CHECK(reader.text() == before);
}

TEST_CASE("prompts name the keys of the device in use") {
    input::Prompts prompts;
    prompts.names.at(static_cast<std::size_t>(Action::toggle)) = "Triangle";
    draw::List list;
    draw_lesson(Session(lesson_named("aim")), {{}, prompts}, list);
    CHECK(std::any_of(list.begin(), list.end(), [](const draw::Command& command) {
        const auto* text = std::get_if<draw::Text>(&command);
        return text && text->text == "Triangle";
    }));
}

TEST_CASE("numbers get true minus signs, and zero gets none") {
    CHECK(with_minus_signs("(-1.5, -0.00) x-ray -") == "(−1.5, 0.00) x-ray -");
}

} // namespace tractrix::lessons
