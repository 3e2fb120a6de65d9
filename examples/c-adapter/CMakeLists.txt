cmake_minimum_required(VERSION 3.20)
project(toy_ui C)

option(AS_CXX "Compile the sources as C++" OFF)
option(PORTABLE "Use only the calls that Gua's own library has too" OFF)

# gua writes the header, and the library is beside gua.
find_program(GUA gua REQUIRED)
file(REAL_PATH "${GUA}" gua_path)
cmake_path(GET gua_path PARENT_PATH gua_folder)
find_library(GUA_RUNTIME NAMES gua_runtime gua_runtime.dll HINTS "${gua_folder}" REQUIRED)
add_custom_command(OUTPUT gua/gua_runtime.h COMMAND "${GUA}" bindings c --out gua DEPENDS "${GUA}" VERBATIM)

find_package(json-c CONFIG REQUIRED)

set(sources ui.c fixture.c)
if(PORTABLE)
  list(APPEND sources portable_adapter.c)
  add_compile_definitions(PORTABLE)
else()
  list(APPEND sources adapter.c)
endif()
if(AS_CXX)
  enable_language(CXX)
  set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
endif()

add_executable(fixture ${sources} gua/gua_runtime.h)
set_target_properties(fixture PROPERTIES C_STANDARD 11 CXX_STANDARD 11)
target_include_directories(fixture PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/gua")
target_link_libraries(fixture PRIVATE "${GUA_RUNTIME}" json-c::json-c $<$<BOOL:${UNIX}>:m>)
if(NOT MSVC)
  target_compile_options(fixture PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
endif()
