#pragma once

#include "lexicade/core/time.hpp"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace lexicade::test {

/// The date of every test that does not choose another.
constexpr Date usual_date = std::chrono::year(2027) / 3 / 1;

std::string read_file(const std::string& path);

/// A program to start, with no environment but this.
struct Launch {
    std::vector<std::string> words;
    std::map<std::string, std::string> environment;
    /// Runs in the child, just before the program.
    std::function<void()> prepare;

    Launch with(const std::string& variable, const std::string& value) const;
    Launch on(Date date) const { return with("LEXICADE_DATE", format_date(date)); }
    Launch without(const std::string& variable) const;
    Launch after(std::function<void()> preparation) const;

    /// For a forked child.
    [[noreturn]] void become() const;
};

/// A temporary folder that stands in for the player's home.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    std::string path(const std::string& name) const { return root_ + '/' + name; }
    std::string data(const std::string& name) const {
        return path(".local/share/lexicade/" + name);
    }

    /// Makes the folders above the file, and returns its path.
    std::string write(const std::string& name, const std::string& text) const;

    /// Notes in the history that the file's preview was accepted, and returns its path.
    std::string previewed(const std::string& file) const;

    Launch launch(std::vector<std::string> words) const;
    Launch lexicade(std::vector<std::string> arguments) const;

private:
    std::string root_;
};

} // namespace lexicade::test
