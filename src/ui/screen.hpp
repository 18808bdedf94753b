// The interface that every screen implements, such as the title, a menu or the game itself. Screens
// are kept on a stack and only the top one runs, which is the State pattern with a pushdown
// automaton. A screen never changes the stack itself: it returns a `Transition` that says what
// should close and open.

#pragma once

#include "draw/cues.hpp"
#include "draw/list.hpp"
#include "files/error.hpp"
#include "ui/context.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace tractrix::ui {

struct Transition;

/// One thing that the window can show. To add one, derive from this and `push` it from a menu.
/// A screen never touches SDL, so a test can drive it with made-up input and read what it draws.
class Screen {
public:
    Screen() = default;
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Called once a tick while this screen is on top. If it throws a files::Error, the error is
    /// shown to the player.
    virtual Transition update(const input::UiInput& input, Context& context, draw::Cues& cues) = 0;

    /// Lets the screen display an error itself. If it returns false, the screens above the nearest
    /// menu are closed and the error screen opens.
    virtual bool shows_error(const files::Error& /*error*/) { return false; }

    /// `alpha`, from 0 to 1, is how far to interpolate from the previous tick to the latest one.
    virtual void draw(const Context& context, float alpha, draw::List& list) const = 0;

    /// Called after each frame is drawn, for work that can wait. It should take about this long.
    virtual void use_spare_time(std::chrono::nanoseconds /*time*/) {}

    /// Whether the last update went through many ticks, as a seek or a rewind does. A frame that is
    /// slow because of that is no reason to lower the picture's quality.
    [[nodiscard]] virtual bool is_seeking() const { return false; }

    /// The packs whose looks and sounds this screen uses, or null to use the campaign's.
    [[nodiscard]] virtual std::shared_ptr<const content::PackList> packs() const { return nullptr; }

    /// The World that this screen shows, or null. The performance overlay (F3) counts its objects.
    [[nodiscard]] virtual const sim::World* world() const { return nullptr; }

    /// Whether `to_menu`, and an error, stop closing screens when they reach this one.
    [[nodiscard]] virtual bool is_menu() const { return false; }

    /// Whether this screen shows gameplay, where a late frame would be noticed. If so, the main
    /// loop loads every look straight away and puts off saving the profile.
    [[nodiscard]] virtual bool shows_gameplay() const { return false; }

    /// Whether the player is flying the ship, so that the game speed option applies.
    [[nodiscard]] virtual bool is_player_controlled() const { return false; }

    /// Where text is being typed, if anywhere. Only then is an input method editor (IME) let on,
    /// since it would take the keys that fly the ship.
    [[nodiscard]] virtual std::optional<math::Rect> text_field() const { return std::nullopt; }

    /// Whether the player has a ship here, so that a touch screen should show the buttons of play.
    [[nodiscard]] virtual bool has_ship() const { return false; }

    /// Saves what the screen would save on closing. A browser may end the game without warning.
    virtual void save() {}
};

/// What a screen wants next: first some screens close, then `next`, if any, opens on top.
struct Transition {
    enum class Close : std::uint8_t { none, top, to_menu, past_menu, all };

    Close close = Close::none;
    std::unique_ptr<Screen> next;
};

[[nodiscard]] inline Transition stay() { return {}; }
[[nodiscard]] inline Transition pop() { return {Transition::Close::top}; }

/// Closes the screen, with the sound of backing out.
[[nodiscard]] inline Transition go_back(draw::Cues& cues) {
    cues.sounds.push_back({"menu_back"});
    return pop();
}

[[nodiscard]] inline Transition to_menu() { return {Transition::Close::to_menu}; }
[[nodiscard]] inline Transition quit() { return {Transition::Close::all}; }

/// Closes the nearest menu too, which leads back to the screen that opened it.
[[nodiscard]] inline Transition past_menu() { return {Transition::Close::past_menu}; }

[[nodiscard]] inline Transition push(std::unique_ptr<Screen> next) {
    return {Transition::Close::none, std::move(next)};
}

[[nodiscard]] inline Transition replace(std::unique_ptr<Screen> next) {
    return {Transition::Close::top, std::move(next)};
}

} // namespace tractrix::ui
