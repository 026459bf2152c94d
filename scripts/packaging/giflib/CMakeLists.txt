# giflib comes with a Makefile that cannot cross-compile. SOURCES is its folder.
cmake_minimum_required(VERSION 3.22)
project(giflib C)
set(files dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM files PREPEND ${SOURCES}/)
add_library(gif STATIC ${files})
install(TARGETS gif)
install(FILES ${SOURCES}/gif_lib.h TYPE INCLUDE)
