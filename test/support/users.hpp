#pragma once

#include "support/process.hpp"

#include <grp.h>
#include <unistd.h>

// Real Unix users, for the tests that need root. They need no accounts.
namespace lexicade::test {

constexpr uid_t first_user = 61001;
constexpr gid_t class_group = 61000;

/// For a forked child.
inline bool become_user(uid_t user) {
    return setgroups(1, &class_group) == 0 && setgid(user) == 0 && setuid(user) == 0;
}

inline bool may_change_user() {
    return Child([] { return become_user(first_user) ? 0 : 1; }).wait() == 0;
}

} // namespace lexicade::test
