#include "script/script.hpp"

#include "script/api/api.hpp"
#include "script/events.hpp"
#include "script/pack_globals.hpp"
#include "script/ship_tasks.hpp"

#include <fmt/format.h>

#include <span>

namespace tractrix::script {

namespace {

/// `state` and `storage` are checked this often, so that a mistake shows soon after it is made.
constexpr int ticks_between_checks = sim::ticks_per_second;

} // namespace

Script::Script(const content::PackList& packs, const content::Stage& stage, std::uint64_t seed,
               sim::World& world, ScriptState& state, bool checking)
    : stage_file_(&packs.script_of(stage)), stage_name_(stage.name),
      stage_number_(&stage - packs.stages.data() + 1), seed_(seed),
      // NOLINTNEXTLINE(modernize-make-unique): a Vm cannot be moved, so it is built in place
      context_(new Context{
          .packs = packs, .world = world, .state = state, .vm = Vm(*stage_file_, checking)}) {
    state.saved_values.resize(packs.in_order.size());
    state.saved_values.front().changed_play = true;
    state.pickup_scripts.resize(world.pickup_kinds.size());
    state.ship_scripts.resize(world.ship_kinds.size());
    for (const content::Pack& mod : packs.mods()) {
        state.mod_randoms.push_back(random_stream("main of " + mod.id));
    }
    state.random = random_stream("main of " + packs.game().id);

    context_->vm.budget().start_tick();
    open_api(*context_);
    lua_pushinteger(context_->vm.state(), static_cast<lua_Integer>(seed));
    lua_setglobal(context_->vm.state(), "seed");
    run_file(packs.prelude.at(content::prelude_key), 1);
    make_pack_globals(*context_);
    for (const content::Pack& pack : packs.in_order) {
        if (!pack.main.empty()) {
            run_file(pack.sources.at(pack.main), 0);
        }
    }
    state.random = random_stream("");
    run_file(*stage_file_, 0);

    state.loading = false;
    if (state.sections->names.empty()) {
        throw files::Error({stage_file_->file}, "this stage has no sections; add "
                                                "section(\"name\", function() ... end)");
    }
    // This marks every object, so it is done before a snapshot makes them the base for later ones.
    context_->vm.choose_collector();
}

Script::~Script() = default;

/// Runs a file's top level, with `arguments` values from the top of Lua's main stack.
void Script::run_file(const content::Source& source, int arguments) {
    Vm& vm = context_->vm;
    lua_State* thread = lua_newthread(vm.state());
    lua_insert(vm.state(), 1);
    push_script(*context_, thread, source);
    context_->state.tasks.act_for({.pack = source.pack == content::no_pack ? 0 : source.pack});
    lua_xmove(vm.state(), thread, arguments);
    vm.resume(thread, arguments);
    lua_settop(vm.state(), 0);
}

/// Random numbers that follow from the run's seed and a name. Each section has its own stream, so
/// it plays the same whether the game reached it by playing or by skipping to it.
math::Random Script::random_stream(const std::string& stream) const {
    std::uint64_t number = 0;
    for (const unsigned char byte : stage_name_ + '\n' + stream) {
        number = math::scramble(number + byte);
    }
    return math::Random(seed_, number);
}

void Script::skip_to(std::size_t section, int phase) {
    context_->state.section = section;
    context_->state.first_phase = phase;
}

void Script::begin_section() {
    ScriptState& state = context_->state;
    lua_State* lua = context_->vm.state();
    const std::string& name = state.sections->names[state.section];
    const KindScript& body = state.sections->functions[state.section];
    (body.pack == 0 ? state.random : state.mod_randoms[body.pack - 1]) = random_stream(name);
    state.section_start = context_->world.tick;
    emit(*context_, lua, "section_started", [&](lua_State* thread) {
        lua_pushstring(thread, name.c_str());
        lua_pushinteger(thread, static_cast<lua_Integer>(state.section) + 1);
    });
    lua_rawgeti(lua, LUA_REGISTRYINDEX, body.function);
    state.section_task = state.tasks.start(
        lua, 0, {.type = Owner::Type::task, .id = state.tasks.next_id(), .pack = body.pack});
}

/// The stage ends when its last section has returned, and so have the listeners to that. So one of
/// them may hold the stage open, to offer the player a choice for instance.
void Script::close_stage() {
    Context& context = *context_;
    ScriptState& state = context.state;
    if (!state.closing_tasks) {
        const std::size_t first_new_task = state.tasks.all().size();
        emit(context, context.vm.state(), "stage_cleared");
        state.closing_tasks.emplace();
        for (const Task& task : std::span(state.tasks.all()).subspan(first_new_task)) {
            state.closing_tasks->push_back(task.id);
        }
        state.tasks.run(context.vm, context.world, first_new_task);
    }
    state.finished = true;
    for (const sim::Id id : *state.closing_tasks) {
        if (state.tasks.running(context.world, id)) {
            note_change_of_play(context, sim::find(state.tasks.all(), id)->owner.pack);
            state.finished = false;
        }
    }
}

void Script::run(sim::Inputs inputs) {
    Context& context = *context_;
    ScriptState& state = context.state;
    context.vm.start_tick();
    state.inputs = inputs;
    for (const sim::Player& player : context.world.players) {
        state.pressed.by_player.at(player.index) =
            inputs.by_player.at(player.index).pressed_since(player.input);
    }
    if (state.section_task == sim::no_id) {
        emit(context, context.vm.state(), "stage_started", [&](lua_State* thread) {
            lua_pushstring(thread, stage_name_.c_str());
            lua_pushinteger(thread, stage_number_);
            lua_pushinteger(thread, std::ssize(context.packs.stages));
        });
        begin_section();
    }
    state.tasks.run(context.vm, context.world);

    // When a section returns, the next one starts in the same tick.
    while (!state.tasks.running(context.world, state.section_task)) {
        if (state.section + 1 == state.sections->names.size()) {
            close_stage();
            break;
        }
        skip_to(state.section + 1, 1);
        begin_section();
        state.tasks.run(context.vm, context.world);
    }
    run_ship_tasks(context);
    run_patterns(context);
}

void Script::observe(bool shown) {
    Context& context = *context_;
    lua_State* state = context.vm.state();
    if (context.world.overflowed) {
        throw files::Error({stage_file_->file}, too_many_bullets(context.world));
    }
    if (context.world.overloaded) {
        throw files::Error({stage_file_->file},
                           "too many shots are meeting too many enemies at once; fire fewer, or "
                           "have them pierce or home less");
    }
    deliver_events(context);
    for (const sim::Event& event : context.world.events) {
        if (event.kind != sim::EventKind::enemy_killed) {
            continue;
        }
        const EnemyScripts& scripts = context.state.enemy_scripts[event.detail];
        lua_rawgeti(state, LUA_REGISTRYINDEX, scripts.on_death);
        context.state.handles.push_exploded(state, event);
        if (scripts.on_death != no_reference) {
            context.state.tasks.start(
                state, 1, {.phase = event.phase, .dead_enemy = event.id, .pack = scripts.pack});
        }
        lua_settop(state, 0);
    }
    context.state.handles.refresh(state, context.world);
    // The field stands still while a prompt is open, so what is drawn now may be shown later.
    draw_huds(shown || context.world.prompt.has_value());
    if (context.state.finished || context.world.tick % ticks_between_checks == 1) {
        remember_tables(context);
    }
}

/// Unless it is skippable, a `hud` function runs in every tick, whether or not that is shown. So
/// even one that changes the script's variables does the same in play, in `sim` and in a replay.
void Script::draw_huds(bool shown) {
    Context& context = *context_;
    lua_State* state = context.vm.state();
    context.world.scene.hud.clear();
    forget_ended(context, context.state.huds);
    context.state.drawing_hud = true;
    // A HUD cannot wait, so they can all run in one coroutine.
    lua_State* thread = nullptr;
    for (const Listener& hud : context.state.huds) {
        if (hud.skippable && !shown) {
            continue;
        }
        thread = thread ? thread : lua_newthread(state);
        lua_rawgeti(thread, LUA_REGISTRYINDEX, hud.function);
        context.state.handles.push_lasting(thread, HandleType::hud, 0);
        context.state.tasks.act_for({.pack = hud.pack});
        context.vm.resume(thread, 1);
        lua_settop(thread, 0);
    }
    lua_settop(state, 0);
    context.state.drawing_hud = false;
}

std::shared_ptr<const SavedVm> Script::save_heap() const {
    return std::make_shared<const SavedVm>(context_->vm.save());
}

void Script::collect_garbage() {
    context_->state.tasks.drop_spare_coroutines(context_->vm.state());
    context_->vm.collect_garbage();
}

void Script::restore_heap(const SavedVm& saved) { context_->vm.restore(saved); }
std::size_t Script::heap_size() const { return context_->vm.heap_size(); }

std::shared_ptr<const SavedVm> compressed(const SavedVm& saved) {
    ArenaImage image = *saved.heap;
    image.compress();
    auto copy = std::make_shared<SavedVm>(saved);
    copy->heap = std::make_shared<const ArenaImage>(std::move(image));
    return copy;
}

std::size_t bytes_beyond(const SavedVm& saved, const SavedVm* other) {
    return saved.heap->bytes_beyond(other ? other->heap.get() : nullptr);
}

std::string Script::storage_of(std::size_t pack) const {
    const std::string& last_good = context_->state.saved_values[pack].storage;
    try {
        return context_->packs.in_order[pack].api >= 2 ? kept_table(*context_, pack, "storage")
                                                       : last_good;
    } catch (const files::Error&) {
        return last_good; // Play reports the mistake, within a second.
    }
}

const std::vector<files::Error>& Script::warnings() const { return context_->vm.warnings(); }

std::vector<std::string> Script::names() const {
    lua_State* state = context_->vm.state();
    std::vector<std::string> names;
    lua_pushglobaltable(state);
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        if (lua_type(state, -2) == LUA_TSTRING) {
            names.emplace_back(lua_tostring(state, -2));
        }
    }
    lua_pop(state, 1);
    for (std::size_t type = 0; type < handle_type_names.size(); ++type) {
        for (const std::string& member : member_names(state, static_cast<HandleType>(type))) {
            names.push_back(fmt::format("{}.{}", handle_type_names.at(type), member));
        }
    }
    return names;
}

} // namespace tractrix::script
