#include "harness.hpp"

#include <sys/time.h>

#include <cstdio>

namespace tractrix::course {
namespace {

const double* next_argument = nullptr;
std::vector<double>* answer = nullptr;

template <class T>
void read_list(std::vector<T>& list) {
    list.resize(static_cast<std::size_t>(*next_argument++));
    for (T& item : list) {
        read(item);
    }
}

template <class T>
void write_list(const std::vector<T>& list) {
    // No right answer is this long, so the rest is not needed to tell that it is wrong.
    const std::size_t length = std::min<std::size_t>(list.size(), 1000);
    answer->push_back(static_cast<double>(length));
    for (std::size_t i = 0; i < length; ++i) {
        write(list[i]);
    }
}

void set_timer(int seconds) {
    itimerval timer{};
    timer.it_value.tv_sec = seconds;
    setitimer(ITIMER_PROF, &timer, nullptr);
}

} // namespace

void read(float& value) { value = static_cast<float>(*next_argument++); }
void read(int& value) { value = static_cast<int>(*next_argument++); }
void read(std::vector<vec2>& list) { read_list(list); }
void read(std::vector<int>& list) { read_list(list); }
void read(vec2& value) {
    read(value.x);
    read(value.y);
}

void write(bool value) { answer->push_back(value ? 1 : 0); }
void write(float value) { answer->push_back(value); }
void write(int value) { answer->push_back(value); }
void write(const std::vector<vec2>& list) { write_list(list); }
void write(const std::vector<int>& list) { write_list(list); }
void write(vec2 value) {
    write(value.x);
    write(value.y);
}

TimeLimit::TimeLimit() { set_timer(1); }
TimeLimit::~TimeLimit() { set_timer(0); }

/// What child.py calls. Returns the answer's row, which stays valid until the next call.
extern "C" [[gnu::visibility("default")]] const double* course_call(const double* arguments,
                                                                    int* length) {
    static std::vector<double> row;
    row.clear();
    next_argument = arguments;
    answer = &row;
    call_exercise();
    std::cout.flush();
    std::fflush(nullptr);
    *length = static_cast<int>(row.size());
    return row.data();
}

} // namespace tractrix::course
