/* What a game includes. Nothing here needs GLib's headers. */

#pragma once

#include <gridwit/agent.h>
#include <gridwit/assets.h>
#include <gridwit/binding.h>
#include <gridwit/context.h>
#include <gridwit/flow-field.h>
#include <gridwit/graph.h>
#include <gridwit/grid.h>
#include <gridwit/group.h>
#include <gridwit/looks.h>
#include <gridwit/map.h>
#include <gridwit/path.h>
#include <gridwit/recorder.h>
#include <gridwit/types.h>
#include <gridwit/world.h>
