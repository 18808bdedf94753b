#pragma once

#include "support/folders.hpp"

#include <sys/types.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tractrix::test {

using Arguments = std::vector<std::string>;
/// Changes to the environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

/// Asks again and again until it is so, or gives up after far longer than any machine needs.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// A child process whose output is kept. It is ended, if need be, with this object.
/// It has no display, no speakers and an empty home unless `changes` gives it them.
class Process {
public:
    explicit Process(Arguments command, const Environment& changes = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] bool running();
    void signal(int number);

    /// Waits for the exit status: 128 plus the signal if one ended it, and -1 if it never ends.
    int wait();

    [[nodiscard]] std::string out() const { return contents_of(folder_.path() / "out"); }
    [[nodiscard]] std::string err() const;

private:
    TempDir folder_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

[[nodiscard]] Finished run_to_end(Arguments command, const Environment& changes = {});

/// The command that starts the built game with these arguments.
[[nodiscard]] Arguments game_command(Arguments arguments);

/// Runs the built game to its end.
[[nodiscard]] Finished run_game(Arguments arguments, const Environment& changes = {});

} // namespace tractrix::test
