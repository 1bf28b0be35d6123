# Usage: cmake -DARCHIVE=... -DNM=... -DOBJCOPY=... -P PrivateEigen.cmake
#
# A linker keeps one copy of each template instance. If it kept that of a host built with -mavx, our code would call
# functions that expect another alignment. So a static library gets names of its own for its instances of Eigen, which
# is what hidden visibility does for a shared one. Our API is made of strong symbols, and keeps its names.
execute_process(COMMAND ${NM} --portability --defined-only ${ARCHIVE}
    OUTPUT_FILE ${ARCHIVE}.symbols COMMAND_ERROR_IS_FATAL ANY)
# W, V and u are the instances; n names the group of a constructor's or destructor's variants.
file(STRINGS ${ARCHIVE}.symbols symbols REGEX "^_Z[^ ]*5Eigen[^ ]* [WVun] ")
if(symbols)
    list(TRANSFORM symbols REPLACE "^([^ ]+) .*" "\\1 \\1.grip3d")
    list(REMOVE_DUPLICATES symbols)
    list(JOIN symbols "\n" renames)
    file(WRITE ${ARCHIVE}.symbols "${renames}\n")
    execute_process(COMMAND ${OBJCOPY} --redefine-syms=${ARCHIVE}.symbols ${ARCHIVE} COMMAND_ERROR_IS_FATAL ANY)
endif()
file(REMOVE ${ARCHIVE}.symbols)
