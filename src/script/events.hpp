// Tells scripts what has happened, which is the Observer pattern. A script gives `on` a function
// for an event, and each time that the event happens the function is started as a task. An event
// that has no listeners costs only the search for them.
#pragma once

#include "script/runtime/context.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tractrix::script {

/// The names of the game's own events.
[[nodiscard]] std::vector<std::string> event_names();

/// Starts a task for each listener, with whatever `push_arguments` pushes. They may fire from
/// `dead_enemy`, as its own `on_death` may.
void emit(Context& context, lua_State* thread, std::string_view name,
          const std::function<void(lua_State*)>& push_arguments = {},
          sim::Id dead_enemy = sim::no_id);

/// Drops the listeners whose tasks have ended.
void forget_ended(Context& context, std::vector<Listener>& listeners);

/// Call it after `sim::tick`. It runs the listeners to the World's events, and the kinds' own
/// functions for them, and then does the same for any events that those cause.
void deliver_events(Context& context);

} // namespace tractrix::script
