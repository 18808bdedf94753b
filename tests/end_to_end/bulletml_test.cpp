#include "end_to_end/process.hpp"

#include <doctest/doctest.h>

namespace tractrix::test {

TEST_CASE("bulletml --trace prints the bullets after every thirtieth tick") {
    const TempDir folder;
    folder.write("p.xml", "<bulletml><action label='top'><fire><direction type='absolute'>0"
                          "</direction><speed>$rank + $rand</speed><bullet/></fire></action>"
                          "</bulletml>");
    const Finished game = run_game({"bulletml", (folder.path() / "p.xml").string(), "--trace",
                                    "--ticks", "89", "--rank", "1", "--rand", "0.25"});
    CHECK(game.status == 0);
    CHECK(game.out == "{\"tick\":30,\"fired\":1,\"bullets\":[[0.0000,-36.2500]]}\n"
                      "{\"tick\":60,\"fired\":1,\"bullets\":[[0.0000,-73.7500]]}\n");
}

TEST_CASE("bulletml refuses a bad file with status 1, and bad options with 2") {
    const TempDir folder;
    folder.write("p.xml", "<bulletml>\n<oops/></bulletml>");
    const std::string file = (folder.path() / "p.xml").string();
    for (const Arguments& arguments :
         {Arguments{"bulletml", file}, {"bulletml", file, "--trace"}}) {
        const Finished game = run_game(arguments);
        CHECK(game.status == 1);
        CHECK(game.err.find("p.xml:2: unknown element") != std::string::npos);
    }
    for (const char* rank : {"2", "nan", "0,5"}) {
        CHECK(run_game({"bulletml", file, "--trace", "--rank", rank}).status == 2);
    }
}

TEST_CASE("mod check reports a bad pattern, even one that no stage uses") {
    const TempDir folder;
    folder.write("pack.toml", "name = 'a'\napi = 1\n[[stage]]\nname = 'a'\nscript = 'a.lua'");
    folder.write("a.lua", "section('a', function() end)");
    folder.write("empty.xml", "<bulletml/>");
    const Finished warned = run_game({"mod", "check", folder.path().string()});
    CHECK(warned.status == 0);
    CHECK(warned.err.find("empty.xml:1: warning: ") != std::string::npos);

    folder.write("unused.xml", "<bulletml>\n<fire><bulletRef label='b'/></fire></bulletml>");
    const Finished failed = run_game({"mod", "check", folder.path().string()});
    CHECK(failed.status == 1);
    CHECK(failed.err.find("unused.xml:2: unknown bullet label") != std::string::npos);
}

} // namespace tractrix::test
