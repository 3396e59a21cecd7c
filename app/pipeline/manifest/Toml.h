#pragma once

// Built from its headers, toml++ 3.3 asserts on some broken headers that it would go on to refuse.
#define TOML_ASSERT(condition) static_cast<void>(0)

#include <toml++/toml.h>
