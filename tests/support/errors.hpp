#pragma once

#include "files/error.hpp"

#include <doctest/doctest.h>

#include <string>

namespace tractrix::test {

/// The message of the files::Error that `action` throws, or "no error".
template <class Action>
doctest::String message_of(Action action) {
    try {
        static_cast<void>(action());
    } catch (const files::Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace tractrix::test

/// Checks that `expression` throws a files::Error whose message holds `part`.
#define CHECK_REFUSED(expression, part)                                                            \
    CHECK(::tractrix::test::message_of([&] { return expression; }) == doctest::Contains(part))
