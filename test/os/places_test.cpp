#include "support/check.hpp"
#include "support/process.hpp"

#include <filesystem>

namespace lexicade::test {

TEST_CASE("a player with no home is not given the lists in the current folder") {
    const Sandbox home;
    const auto file = home.write("pets.txt", "cat\ta pet\n");
    REQUIRE(
        run(home.lexicade({"lists", "add", file, "--class", "--scores", home.data("")})).status ==
        0);
    REQUIRE(run(home.lexicade({"lists", "add", file})).status == 0);
    const auto errors_without_home = [&](const std::vector<std::string>& arguments) {
        const auto enter_data_folder = [&] { std::filesystem::current_path(home.data("")); };
        return run(home.lexicade(arguments).without("HOME").after(enter_data_folder)).err;
    };
    CHECK_SAYS(errors_without_home({"words", "--list", "pets"}), "no list is called");
    CHECK_SAYS(errors_without_home({"report", "pets"}), "the class has no list");
}

} // namespace lexicade::test
