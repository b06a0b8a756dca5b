#pragma once

#include <gridwit/numbers.h>

G_BEGIN_DECLS

extern const GwNumbersTable gw_script_numbers;

G_END_DECLS
