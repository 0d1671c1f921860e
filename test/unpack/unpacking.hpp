#pragma once

#include "support/check.hpp"
#include "unpack/making.hpp"

namespace lexicade::test {

inline const std::string container_files = LEXICADE_SOURCE "/test/unpack/files/";

inline std::vector<importing::Sheet> unpack_bytes(const std::string& bytes) {
    const Sandbox folder;
    return unpack_path(folder.write("no-extension", bytes));
}

inline std::string message_from(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "nothing was refused";
}

inline std::string refusal_to_unpack(const std::string& bytes) {
    return message_from([&] { unpack_bytes(bytes); });
}

inline std::string many_of(std::string_view piece, std::size_t count) {
    std::string text;
    while (count-- > 0)
        text += piece;
    return text;
}

} // namespace lexicade::test
