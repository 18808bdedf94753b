#include "screens/menus/controls.hpp"

#include "draw/shapes.hpp"
#include "i18n/tr.hpp"
#include "input/rebind.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"

namespace tractrix::screens {
namespace {

using input::Action;
using input::Device;
namespace palette = draw::palette;

constexpr std::array<const char*, input::action_count> action_labels{
    tr_noop("Up"),      tr_noop("Down"), tr_noop("Left"),   tr_noop("Right"),    tr_noop("Fire"),
    tr_noop("Focus"),   tr_noop("Reel"), tr_noop("Bomb"),   tr_noop("Pause"),    tr_noop("Retry"),
    tr_noop("Confirm"), tr_noop("Back"), tr_noop("Next"),   tr_noop("Previous"), tr_noop("X-ray"),
    tr_noop("Freeze"),  tr_noop("Step"), tr_noop("Slower"), tr_noop("Faster"),   tr_noop("Rewind"),
    tr_noop("Switch")};
static_assert(action_labels.back() != nullptr, "every action needs a label");

/// The actions used in play are those that come before `confirm` in the enum.
constexpr int play_action_count = static_cast<int>(Action::confirm);
constexpr int slot_count = static_cast<int>(input::max_controls);
constexpr int tabs_row = -1;
/// How long to wait for the new control. The wait needs a timeout, because any button that could
/// cancel it might be the one that the player wants to bind.
constexpr int listening_ticks = 300;

const math::Rect controls_card{.centre = {480, 270}, .size = {800, 520}};

std::string action_label(Action action) {
    return tr(action_labels.at(static_cast<std::size_t>(action)));
}

std::string action_list(const std::vector<Action>& actions) {
    std::string text;
    for (const Action action : actions) {
        text = text.empty() ? action_label(action) : tr("{} and {}", text, action_label(action));
    }
    return text;
}

std::string describe_rebind(const input::RebindResult& result, const std::string& pressed,
                            const std::string& replaced) {
    if (result.refused_for) {
        return tr("{} has nothing but {}. Give it another first.",
                  action_label(*result.refused_for), pressed);
    }
    std::string text;
    if (!result.taken_from.empty()) {
        text = tr("{} is no longer {}.", pressed, action_list(result.taken_from)) + " ";
    }
    if (!result.swapped_with.empty()) {
        text += tr("{} is now {}.", replaced, action_list(result.swapped_with));
    }
    return text;
}

/// `current` is the label of the control that is in the slot now, if there is one.
std::string ask_for_control(Device device, const std::string& action, const std::string& current) {
    if (current.empty()) {
        return device == Device::pad ? tr("Press a button for {}. Wait to cancel.", action)
                                     : tr("Press a key for {}. Wait to cancel.", action);
    }
    return device == Device::pad
               ? tr("Press a button for {}, or {} again to remove it. Wait to cancel.", action,
                    current)
               : tr("Press a key for {}, or {} again to remove it. Wait to cancel.", action,
                    current);
}

/// A grid with a row for each action and a slot for each of its controls. Above it are the tabs,
/// and its last row holds two commands.
class ControlsScreen final : public ui::Screen {
public:
    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        if (listening_ticks_left_ > 0) {
            listen(input, context, cues);
            return ui::stay();
        }
        move(input, cues);
        const bool clicked = select_under_pointer(input.pointer) && input.pointer.pressed;
        const bool chosen = clicked || input.pressed.has(Action::confirm);
        if (input.pressed.has(Action::back) || (chosen && row_ == rows() && slot_ == 1)) {
            return ui::go_back(cues);
        }
        if (chosen) {
            cues.sounds.push_back({"menu_confirm"});
            choose(context);
        }
        return ui::stay();
    }

    void draw(const ui::Context& context, float /*alpha*/, draw::List& list) const override {
        list.emplace_back(draw::Box{ui::whole_screen, palette::night});
        ui::draw_card(list, controls_card, tr("CONTROLS"));
        if (row_ == tabs_row) {
            list.emplace_back(draw::Box{tabs_.area, draw::faded(palette::cyan, 0.13f)});
        }
        tabs_.draw(context.metrics, list);
        for (int row = 0; row < rows(); ++row) {
            draw_row(context, row, list);
        }
        draw_cell(context, rows(), 0, tr("Restore defaults"), list);
        draw_cell(context, rows(), 1, tr("Done"), list);
        const draw::Text message{message_,
                                 {480, 478},
                                 15,
                                 listening_ticks_left_ > 0 ? palette::mint : palette::ember,
                                 draw::Align::centre};
        list.emplace_back(view::fit_text(context.metrics, message, controls_card.size.x - 40, 10));
        if (listening_ticks_left_ == 0) {
            ui::draw_hints(list, context,
                           {{{Action::confirm}, tr("change")},
                            {{Action::previous, Action::next}, tr("page")},
                            {{Action::back}, tr("back")}},
                           {480, 507});
        }
    }

private:
    [[nodiscard]] Device device() const { return tabs_.open < 2 ? Device::keyboard : Device::pad; }
    [[nodiscard]] bool shows_play_actions() const { return tabs_.open % 2 == 0; }
    [[nodiscard]] int rows() const {
        return shows_play_actions() ? play_action_count : input::action_count - play_action_count;
    }
    [[nodiscard]] int slots_in(int row) const { return row == rows() ? 2 : slot_count; }
    [[nodiscard]] Action action_at(int row) const {
        return static_cast<Action>(shows_play_actions() ? row : play_action_count + row);
    }

    /// The label of the control in a slot, or an empty string if the slot is empty.
    [[nodiscard]] std::string label_at(const ui::Context& context, int row, int slot) const {
        const auto names = names_of(context.profile.settings.controls, action_at(row), device());
        return slot < static_cast<int>(names.size()) ? context.label({device(), names[slot]}) : "";
    }

    [[nodiscard]] math::Rect cell_at(int row, int slot) const {
        const auto column = static_cast<float>(slot);
        if (row == rows()) {
            return {.centre = {407 + 292 * column, 446}, .size = {286, 24}};
        }
        return {.centre = {334 + 146 * column, 141 + 27 * static_cast<float>(row)},
                .size = {140, 24}};
    }

    void move(const input::UiInput& input, draw::Cues& cues) {
        // A control that has just been bound may still be down, and must not begin to repeat.
        repeat_allowed_ = repeat_allowed_ || !input.held.any() || input.pressed.any();
        const input::Actions actions = repeat_allowed_ ? input.repeated : input::Actions{};
        const int across = axis_of(actions, Action::left, Action::right);
        const int down = axis_of(actions, Action::up, Action::down);
        const int tab_step = row_ == tabs_row && across != 0
                                 ? across
                                 : axis_of(input.pressed, Action::previous, Action::next);
        if (tabs_.update(tab_step, input.pointer) || across != 0 || down != 0) {
            cues.sounds.push_back({"menu_move"});
            message_.clear();
            row_ = ui::wrapped_index(std::min(row_, rows()) + 1, down, rows() + 2) - 1;
            slot_ = row_ == tabs_row ? 0
                                     : ui::wrapped_index(std::min(slot_, slots_in(row_) - 1),
                                                         across, slots_in(row_));
        }
    }

    /// Selects the cell under the mouse if the mouse has moved or clicked. Returns true if it did.
    bool select_under_pointer(const input::Pointer& pointer) {
        for (int row = 0; (pointer.moved || pointer.pressed) && row <= rows(); ++row) {
            for (int slot = 0; slot < slots_in(row); ++slot) {
                if (math::contains(cell_at(row, slot), pointer.at)) {
                    row_ = row;
                    slot_ = slot;
                    return true;
                }
            }
        }
        return false;
    }

    void choose(ui::Context& context) {
        if (row_ == tabs_row) {
            tabs_.update(1, {});
        } else if (row_ == rows()) {
            restore_defaults(context.profile.settings.controls, device());
            message_ = device() == Device::pad ? tr("Every button is back to its default.")
                                               : tr("Every key is back to its default.");
        } else {
            message_ = ask_for_control(device(), action_label(action_at(row_)),
                                       label_at(context, row_, slot_));
            listening_ticks_left_ = listening_ticks;
        }
    }

    void listen(const input::UiInput& input, ui::Context& context, draw::Cues& cues) {
        if (--listening_ticks_left_ > 0 && !input.control && !input.pointer.pressed &&
            !input.interrupted) {
            return;
        }
        listening_ticks_left_ = 0;
        repeat_allowed_ = false;
        message_.clear();
        // Players expect Esc to cancel, so it can be bound only to `pause` and `back`.
        const bool allows_escape =
            action_at(row_) == Action::pause || action_at(row_) == Action::back;
        const bool answered = input.control && input.control->device == device() &&
                              (allows_escape || input.control->name != "Escape");
        cues.sounds.push_back({answered ? "menu_confirm" : "menu_back"});
        if (answered) {
            assign(*input.control, context);
        }
    }

    void assign(const input::Control& control, ui::Context& context) {
        input::Controls& controls = context.profile.settings.controls;
        const Action action = action_at(row_);
        const auto names = names_of(controls, action, device());
        const auto slot = static_cast<std::size_t>(slot_);
        const std::string replaced = label_at(context, row_, slot_);
        if (slot >= names.size() || names[slot] != control.name) {
            message_ = describe_rebind(rebind(controls, action, slot, control),
                                       context.label(control), replaced);
        } else if (!unbind(controls, action, device(), slot)) {
            message_ = describe_rebind({.refused_for = action}, replaced, replaced);
        }
    }

    void draw_row(const ui::Context& context, int row, draw::List& list) const {
        list.emplace_back(draw::Text{action_label(action_at(row)),
                                     {controls_card.left() + 44, cell_at(row, 0).centre.y},
                                     17,
                                     row == row_ ? palette::white : palette::muted});
        for (int slot = 0; slot < slot_count; ++slot) {
            draw_cell(context, row, slot, label_at(context, row, slot), list);
        }
    }

    void draw_cell(const ui::Context& context, int row, int slot, const std::string& text,
                   draw::List& list) const {
        const math::Rect cell = cell_at(row, slot);
        const bool selected = row == row_ && slot == slot_;
        list.emplace_back(
            draw::Box{cell, draw::faded(palette::rule, text.empty() ? 0.14f : 0.45f)});
        if (selected) {
            const float left = static_cast<float>(listening_ticks_left_) / listening_ticks;
            list.emplace_back(
                draw::Box{{.centre = cell.centre, .size = cell.size * glm::vec2{left, 1}},
                          draw::faded(palette::mint, 0.35f)});
            draw::outline(list, cell, 2, listening_ticks_left_ > 0 ? palette::mint : palette::cyan);
        }
        const draw::Text label{text,
                               cell.centre,
                               14,
                               selected ? palette::white : palette::paper,
                               draw::Align::centre,
                               draw::Font::mono};
        list.emplace_back(view::fit_text(context.metrics, label, cell.size.x - 10, 11));
    }

    ui::Tabs tabs_{{.centre = {480, 104}, .size = {728, 28}},
                   {tr_noop("Keys: play"), tr_noop("Keys: the rest"), tr_noop("Pad: play"),
                    tr_noop("Pad: the rest")}};
    int row_ = tabs_row;
    int slot_ = 0;
    int listening_ticks_left_ = 0; ///< Ticks left in which to press the new control.
    bool repeat_allowed_ = true;
    std::string message_;
};

} // namespace

std::unique_ptr<ui::Screen> controls_screen() { return std::make_unique<ControlsScreen>(); }

} // namespace tractrix::screens
