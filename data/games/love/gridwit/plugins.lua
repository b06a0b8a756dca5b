-- Loads the plugins. The script plugin runs Lua 5.4, whose functions have the same names as those of
-- the LuaJIT in this process, and would be given LuaJIT's. So it is opened here first, with glibc's
-- flag that has a module prefer its own libraries.

local ffi = require("ffi")
local prefix = (...):gsub("plugins$", "")
local C, handle = require(prefix .. "c"), require(prefix .. "handle")

ffi.cdef([[
void *gridwit_dlopen (const char *path, int flags) asm ("dlopen");
int gridwit_dlinfo (void *library, int request, void *answer) asm ("dlinfo");
]])
local RTLD_NOW, RTLD_DEEPBIND, RTLD_DI_ORIGIN = 2, 8, 6

local function isolate(folder)
  ffi.C.gridwit_dlopen(folder .. "/script.so", RTLD_NOW + RTLD_DEEPBIND)
end

local function find_install_folder()
  local library, origin = ffi.C.gridwit_dlopen("libgridwit.so.0", RTLD_NOW), ffi.new("char[4096]")
  assert(library ~= nil and ffi.C.gridwit_dlinfo(library, RTLD_DI_ORIGIN, origin) == 0)
  return ffi.string(origin) .. "/gridwit/plugins"
end

return function(context, folder)
  if folder then
    isolate(folder)
    return handle.call(context, C.gw_context_load_plugin_folder, folder)
  end
  for listed in (os.getenv("GRIDWIT_PLUGIN_PATH") or ""):gmatch("[^:]+") do isolate(listed) end
  isolate(find_install_folder())
  handle.call(context, C.gw_context_load_plugins)
end
