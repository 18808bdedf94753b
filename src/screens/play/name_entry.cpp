#include "screens/play/name_entry.hpp"

#include "draw/shapes.hpp"
#include "files/text.hpp"
#include "i18n/tr.hpp"
#include "screens/menus/scores.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

namespace tractrix::screens {
namespace {

using input::Action;
namespace palette = draw::palette;

// The on-screen keyboard has these letters, followed by the erase and done keys.
constexpr std::string_view name_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!?&+ ";
constexpr int erase_key = static_cast<int>(name_letters.size());
constexpr int done_key = erase_key + 1;
constexpr int key_count = done_key + 1;
constexpr int keys_per_row = 9;
static_assert(key_count % keys_per_row == 0, "the last row must be full");

const math::Rect name_card{.centre = {480, 270}, .size = {620, 490}};

const math::Rect name_field{.centre = {480, 200}, .size = {400, 48}};

math::Rect key_cell(int key) {
    const int row = key / keys_per_row;
    const glm::vec2 grid_position{key % keys_per_row, row};
    return {.centre = glm::vec2{232, 268} + grid_position * glm::vec2{62, 40}, .size = {58, 36}};
}

std::string key_text(int key) {
    if (key >= erase_key) {
        return key == erase_key ? tr("erase") : tr("done");
    }
    return name_letters[key] == ' ' ? tr("space") : std::string(1, name_letters[key]);
}

class NameEntryScreen final : public ui::Screen {
public:
    NameEntryScreen(profile::Score score, std::string name)
        : score_(std::move(score)), name_(std::move(name)), key_(name_.empty() ? 0 : done_key) {}

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        const std::string before = name_;
        const int key_before = key_;
        const bool done = !handle_typing(input) && handle_on_screen_keys(input);
        if (done) {
            context.profile.settings.name = name_;
        }
        if (name_ != before || done) {
            context.profile.rename_score(score_.id, name_);
            cues.sounds.push_back({"menu_confirm"});
        } else if (key_ != key_before) {
            cues.sounds.push_back({"menu_move"});
        }
        return done ? ui::replace(scores_screen(context, score_)) : ui::stay();
    }

    void draw(const ui::Context& context, float /*alpha*/, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", 0, list);
        ui::draw_card(list, name_card, tr("HIGH SCORE"), palette::mint);
        list.emplace_back(draw::Text{view::group_digits(score_.points),
                                     {480, 134},
                                     38,
                                     palette::white,
                                     draw::Align::centre});
        draw_name(context.metrics, list);
        for (int key = 0; key < key_count; ++key) {
            const math::Rect cell = key_cell(key);
            const std::string text = key_text(key);
            list.emplace_back(draw::Box{cell, draw::faded(palette::rule, 0.4f)});
            if (key == key_) {
                draw::outline(list, cell, 2, palette::cyan);
            }
            const draw::Text label{text,
                                   cell.centre,
                                   text.size() == 1 ? 20.0f : 15.0f,
                                   key == done_key ? palette::mint : palette::paper,
                                   draw::Align::centre,
                                   draw::Font::mono};
            list.emplace_back(view::fit_text(context.metrics, label, cell.size.x - 6, 9));
        }
        list.emplace_back(
            draw::Text{tr("Type your name, or pick its letters."), {203, 482}, 14, palette::muted});
        ui::draw_hints(list, context, {{{Action::pause}, tr("done")}}, {757, 482},
                       draw::Align::right);
    }

    [[nodiscard]] std::optional<math::Rect> text_field() const override { return name_field; }

private:
    /// Handles typing on the physical keyboard. Returns true if the input was typing, and so must
    /// not also work the on-screen keys. Z is both a letter and `confirm`. It acts as `confirm` if
    /// the previous control was not typing, such as an arrow key.
    bool handle_typing(const input::UiInput& input) {
        // While an IME is composing, the keys are its own, and so is the one that ends it.
        const bool composing = !composition_.empty() || !input.composition.empty();
        composition_ = input.composition;
        if (!composing && !input.control && input.text.empty()) {
            return typing_ && input.held.any();
        }
        const bool erased =
            !composing && input.control == input::Control{input::Device::keyboard, "Backspace"};
        const bool picks = picking_ && input.held.has(Action::confirm);
        typing_ = composing || erased || (!input.text.empty() && !picks);
        picking_ = !typing_;
        if (typing_) {
            erased ? erase() : append(input.text);
            key_ = done_key;
        }
        return typing_;
    }

    /// Handles the on-screen keyboard. Returns true if the name is finished.
    bool handle_on_screen_keys(const input::UiInput& input) {
        const int across = axis_of(input.repeated, Action::left, Action::right);
        const int row_start = key_ / keys_per_row * keys_per_row;
        key_ = row_start + ui::wrapped_index(key_ - row_start, across, keys_per_row);
        key_ = ui::wrapped_index(
            key_, keys_per_row * axis_of(input.repeated, Action::up, Action::down), key_count);
        bool chosen = input.pressed.has(Action::confirm);
        for (int key = 0; (input.pointer.moved || input.pointer.pressed) && key < key_count;
             ++key) {
            if (math::contains(key_cell(key), input.pointer.at)) {
                key_ = key;
                chosen = chosen || input.pointer.pressed;
            }
        }
        if (input.pressed.has(Action::pause) || (chosen && key_ == done_key)) {
            return true;
        }
        if (input.pressed.has(Action::back) || (chosen && key_ == erase_key)) {
            erase();
        } else if (chosen) {
            append(std::string(1, name_letters[key_]));
        }
        return false;
    }

    /// Letters from A to Z become capitals, as in an arcade.
    void append(std::string_view text) {
        if (text.empty() || files::has_control_character(text)) {
            return;
        }
        if (std::exchange(suggested_, false)) {
            name_.clear();
        }
        for (const char byte : text) {
            name_ += byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
        }
        while (files::count_characters(name_) > profile::max_name_length) {
            erase();
        }
    }

    void erase() {
        suggested_ = false;
        do { // In UTF-8, a character may be several bytes.
            name_.resize(name_.empty() ? 0 : name_.size() - 1);
        } while (!files::is_utf8(name_));
    }

    /// Draws the name, then what an IME is composing, then a dash for each character that is left.
    void draw_name(const draw::TextMetrics& metrics, draw::List& list) const {
        const std::string name = suggested_ && !composition_.empty() ? "" : name_;
        const std::size_t length = files::count_characters(name + composition_);
        const std::string padded =
            name + composition_ +
            std::string(profile::max_name_length - std::min(length, profile::max_name_length), ' ');
        const draw::Text line = view::fit_text(
            metrics,
            {padded, {480, 196}, 36, palette::brass, draw::Align::centre, draw::Font::mono},
            name_card.size.x - 60, 1);
        const float left = view::bounds_of(metrics, line).left();
        const float name_width = draw::text_width(metrics, name, line.size, line.font);
        list.emplace_back(draw::Text{
            name, {left, line.at.y}, line.size, palette::brass, draw::Align::left, line.font});
        list.emplace_back(draw::Text{composition_,
                                     {left + name_width, line.at.y},
                                     line.size,
                                     palette::cyan,
                                     draw::Align::left,
                                     line.font});
        for (const draw::Cluster& cell : metrics.clusters_of(padded, line.font)) {
            const bool active =
                cell.start == name.size() ||
                (cell.start > name.size() && cell.start < name.size() + composition_.size());
            const float x = left + (cell.left + cell.width / 2) * line.size;
            list.emplace_back(
                draw::Box{{.centre = {x, 220}, .size = {0.85f * cell.width * line.size, 2}},
                          active ? palette::cyan : palette::rule});
        }
    }

    profile::Score score_;
    std::string name_;
    std::string composition_;
    int key_;
    /// Whether the name is still the one used last time, which the first new letter replaces.
    bool suggested_ = true;
    /// Whether the last control pressed was typing. Its auto-repeat must not move the selection.
    bool typing_ = false;
    bool picking_ = false; ///< Whether the last control pressed was anything other than typing.
};

} // namespace

std::unique_ptr<ui::Screen> name_entry_screen(profile::Score score, const ui::Context& context) {
    return std::make_unique<NameEntryScreen>(std::move(score), context.profile.settings.name);
}

} // namespace tractrix::screens
