<abi-corpus version="2.1" soname="libbitmaze.so.1">
  <elf-function-symbols>
    <elf-symbol name="bmz_draw_field" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_draw_maze" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_draw_route" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_draw_search" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_explain" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_field" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_field_batch" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_field_nearest" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_field_route" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_field_to_walls" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_formats" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_generate" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_add_clearance" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_cols" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_cost" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_edit" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_exits" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_has_closed_exits" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_has_costs" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_in_clearance" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_in_sight" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_is_soft" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_is_wall" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_rows" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_set_cost" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_set_exits" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_set_wall" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_volume" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_walls" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_bytes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_is_stale" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_moves" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_open" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_open_bytes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_save" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_instruction_set" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_matrix" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_add_clearance" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_cell_at" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_ends" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_format" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_frame" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_grid" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_line" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_load" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_notes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_point_at" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_points_at" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_unknown" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_maze_wall_hint" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_next" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_ready" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_use_cells" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_use_frame" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_use_links" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_use_notation" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_read_initial" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_reader_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_reader_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_reader_next" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_reader_ready" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_regions" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_solve" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_solve_batch" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_solver_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_solver_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_solver_grid" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_verify" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_verify_polyline" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_version" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_cell" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_cols" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_cost" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_field" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_grid" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_is_wall" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_levels" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_rows" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_set_cost" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_set_wall" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_solve" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_volume_voxel" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
  </elf-function-symbols>
  <abi-instr address-size="64" path="bitmaze.h" language="LANG_C11">
    <pointer-type-def type-id="type-id-709" size-in-bits="64" id="type-id-712" />
    <pointer-type-def type-id="type-id-731" size-in-bits="64" id="type-id-732" />
    <pointer-type-def type-id="type-id-725" size-in-bits="64" id="type-id-617" />
    <pointer-type-def type-id="type-id-748" size-in-bits="64" id="type-id-749" />
    <pointer-type-def type-id="type-id-78" size-in-bits="64" id="type-id-103" />
    <typedef-decl name="bmz_status" type-id="type-id-24" id="type-id-100" />
    <enum-decl name="bmz_status" id="type-id-24">
      <underlying-type type-id="type-id-21" />
      <enumerator name="BMZ_OK" value="0" />
      <enumerator name="BMZ_NO_PATH" value="1" />
      <enumerator name="BMZ_BEYOND" value="2" />
      <enumerator name="BMZ_END" value="3" />
      <enumerator name="BMZ_ERROR_ARGUMENT" value="-1" />
      <enumerator name="BMZ_ERROR_RANGE" value="-2" />
      <enumerator name="BMZ_ERROR_INPUT" value="-3" />
      <enumerator name="BMZ_ERROR_LIMIT" value="-4" />
      <enumerator name="BMZ_ERROR_UNSUPPORTED" value="-5" />
      <enumerator name="BMZ_ERROR_STALE" value="-6" />
      <enumerator name="BMZ_ERROR_MEMORY" value="-7" />
      <enumerator name="BMZ_ERROR_FILE" value="-8" />
      <enumerator name="BMZ_ERROR_CANCELLED" value="-9" />
    </enum-decl>
    <type-decl name="unnamed-enum-underlying-type-32" is-anonymous="yes" size-in-bits="32" alignment-in-bits="32" id="type-id-21" />
    <typedef-decl name="bmz_error" type-id="type-id-63" id="type-id-78" />
    <class-decl name="bmz_error" size-in-bits="4096" is-struct="yes" visibility="default" id="type-id-63">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="status" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="32">
        <var-decl name="system_code" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="line" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="column" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="message" type-id="type-id-15" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="int32_t" type-id="type-id-89" id="type-id-46" />
    <typedef-decl name="uint64_t" type-id="type-id-92" id="type-id-38" />
    <array-type-def dimensions="1" type-id="type-id-1" size-in-bits="3904" id="type-id-15">
      <subrange length="488" type-id="type-id-6" id="type-id-16" />
    </array-type-def>
    <type-decl name="char" size-in-bits="8" id="type-id-1" />
    <type-decl name="unsigned long int" size-in-bits="64" id="type-id-6" />
    <typedef-decl name="__uint64_t" type-id="type-id-6" id="type-id-92" />
    <typedef-decl name="__int32_t" type-id="type-id-25" id="type-id-89" />
    <type-decl name="int" size-in-bits="32" id="type-id-25" />
    <qualified-type-def type-id="type-id-747" const="yes" id="type-id-748" />
    <typedef-decl name="bmz_canvas" type-id="type-id-746" id="type-id-747" />
    <class-decl name="bmz_canvas" size-in-bits="640" is-struct="yes" visibility="default" id="type-id-746">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="format" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="write" type-id="type-id-174" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="context" type-id="type-id-41" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="width" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="288">
        <var-decl name="height" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="maze" type-id="type-id-320" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="progress" type-id="type-id-68" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="cell_pixels" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="480">
        <var-decl name="legend" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="512">
        <var-decl name="base" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="544">
        <var-decl name="xy" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="576">
        <var-decl name="moves" type-id="type-id-38" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="size_t" type-id="type-id-6" id="type-id-26" />
    <pointer-type-def type-id="type-id-173" size-in-bits="64" id="type-id-174" />
    <pointer-type-def type-id="type-id-112" size-in-bits="64" id="type-id-41" />
    <typedef-decl name="uint32_t" type-id="type-id-91" id="type-id-52" />
    <pointer-type-def type-id="type-id-319" size-in-bits="64" id="type-id-320" />
    <pointer-type-def type-id="type-id-111" size-in-bits="64" id="type-id-68" />
    <qualified-type-def type-id="type-id-99" const="yes" id="type-id-111" />
    <typedef-decl name="bmz_progress" type-id="type-id-84" id="type-id-99" />
    <class-decl name="bmz_progress" size-in-bits="128" is-struct="yes" visibility="default" id="type-id-84">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="report" type-id="type-id-85" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="context" type-id="type-id-41" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-106" size-in-bits="64" id="type-id-85" />
    <function-type size-in-bits="64" id="type-id-106">
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-38" />
      <parameter type-id="type-id-38" />
      <return type-id="type-id-14" />
    </function-type>
    <type-decl name="bool" size-in-bits="8" id="type-id-14" />
    <qualified-type-def type-id="type-id-97" const="yes" id="type-id-319" />
    <typedef-decl name="bmz_maze" type-id="type-id-74" id="type-id-97" />
    <class-decl name="bmz_maze" is-struct="yes" is-declaration-only="yes" id="type-id-74" />
    <typedef-decl name="__uint32_t" type-id="type-id-90" id="type-id-91" />
    <type-decl name="unsigned int" size-in-bits="32" id="type-id-90" />
    <type-decl name="void" id="type-id-112" />
    <function-type size-in-bits="64" id="type-id-173">
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-26" />
      <return type-id="type-id-14" />
    </function-type>
    <qualified-type-def type-id="type-id-708" const="yes" id="type-id-725" />
    <typedef-decl name="bmz_route" type-id="type-id-624" id="type-id-708" />
    <class-decl name="bmz_route" size-in-bits="512" is-struct="yes" visibility="default" id="type-id-624">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="length" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="steps" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="start" type-id="type-id-11" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="target" type-id="type-id-11" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="path" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="first_step" type-id="type-id-11" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="polyline" type-id="type-id-322" visibility="default" />
      </data-member>
    </class-decl>
    <type-decl name="double" size-in-bits="64" id="type-id-19" />
    <typedef-decl name="bmz_cell" type-id="type-id-62" id="type-id-11" />
    <pointer-type-def type-id="type-id-133" size-in-bits="64" id="type-id-131" />
    <pointer-type-def type-id="type-id-321" size-in-bits="64" id="type-id-322" />
    <qualified-type-def type-id="type-id-316" const="yes" id="type-id-321" />
    <typedef-decl name="bmz_position" type-id="type-id-315" id="type-id-316" />
    <class-decl name="bmz_position" size-in-bits="128" is-struct="yes" visibility="default" id="type-id-315">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="row" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="col" type-id="type-id-19" visibility="default" />
      </data-member>
    </class-decl>
    <qualified-type-def type-id="type-id-11" const="yes" id="type-id-133" />
    <class-decl name="bmz_cell" size-in-bits="64" is-struct="yes" visibility="default" id="type-id-62">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="row" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="32">
        <var-decl name="col" type-id="type-id-46" visibility="default" />
      </data-member>
    </class-decl>
    <qualified-type-def type-id="type-id-313" const="yes" id="type-id-731" />
    <typedef-decl name="bmz_query" type-id="type-id-311" id="type-id-313" />
    <class-decl name="bmz_query" size-in-bits="1216" is-struct="yes" visibility="default" id="type-id-311">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="flags" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="starts" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="start_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="targets" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="target_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="blocked" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="blocked_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="512">
        <var-decl name="within" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="576">
        <var-decl name="progress" type-id="type-id-68" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="640">
        <var-decl name="index" type-id="type-id-176" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="704">
        <var-decl name="threads" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="768">
        <var-decl name="start_values" type-id="type-id-117" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="832">
        <var-decl name="target_values" type-id="type-id-117" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="896">
        <var-decl name="initial" type-id="type-id-117" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="960">
        <var-decl name="extra_cells" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="1024">
        <var-decl name="extra_costs" type-id="type-id-117" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="1088">
        <var-decl name="extra_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="1152">
        <var-decl name="facing" type-id="type-id-26" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-175" size-in-bits="64" id="type-id-176" />
    <pointer-type-def type-id="type-id-127" size-in-bits="64" id="type-id-117" />
    <qualified-type-def type-id="type-id-19" const="yes" id="type-id-127" />
    <qualified-type-def type-id="type-id-165" const="yes" id="type-id-175" />
    <typedef-decl name="bmz_index" type-id="type-id-159" id="type-id-165" />
    <class-decl name="bmz_index" is-struct="yes" is-declaration-only="yes" id="type-id-159" />
    <typedef-decl name="bmz_solver" type-id="type-id-625" id="type-id-709" />
    <class-decl name="bmz_solver" is-struct="yes" is-declaration-only="yes" id="type-id-625" />
    <pointer-type-def type-id="type-id-110" size-in-bits="64" id="type-id-59" />
    <qualified-type-def type-id="type-id-96" const="yes" id="type-id-110" />
    <typedef-decl name="bmz_grid" type-id="type-id-69" id="type-id-96" />
    <class-decl name="bmz_grid" is-struct="yes" is-declaration-only="yes" id="type-id-69" />
    <typedef-decl name="bmz_field_type" type-id="type-id-388" id="type-id-705" />
    <enum-decl name="bmz_field_type" id="type-id-388">
      <underlying-type type-id="type-id-21" />
      <enumerator name="BMZ_FIELD_INT32" value="0" />
      <enumerator name="BMZ_FIELD_INT16" value="1" />
      <enumerator name="BMZ_FIELD_DOUBLE" value="2" />
      <enumerator name="BMZ_FIELD_FLOW" value="3" />
      <enumerator name="BMZ_FIELD_FLOAT" value="4" />
    </enum-decl>
    <pointer-type-def type-id="type-id-750" size-in-bits="64" id="type-id-751" />
    <qualified-type-def type-id="type-id-728" const="yes" id="type-id-750" />
    <typedef-decl name="bmz_trace" type-id="type-id-727" id="type-id-728" />
    <class-decl name="bmz_trace" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-727">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="queue" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="layer_starts" type-id="type-id-154" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="layer_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="taken" type-id="type-id-26" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-172" size-in-bits="64" id="type-id-154" />
    <qualified-type-def type-id="type-id-38" const="yes" id="type-id-172" />
    <pointer-type-def type-id="type-id-2" size-in-bits="64" id="type-id-3" />
    <qualified-type-def type-id="type-id-1" const="yes" id="type-id-2" />
    <pointer-type-def type-id="type-id-744" size-in-bits="64" id="type-id-745" />
    <qualified-type-def type-id="type-id-741" const="yes" id="type-id-744" />
    <typedef-decl name="bmz_volume_query" type-id="type-id-739" id="type-id-741" />
    <class-decl name="bmz_volume_query" size-in-bits="768" is-struct="yes" visibility="default" id="type-id-739">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="progress" type-id="type-id-68" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="flags" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="starts" type-id="type-id-623" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="start_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="targets" type-id="type-id-623" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="target_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="blocked" type-id="type-id-623" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="512">
        <var-decl name="blocked_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="576">
        <var-decl name="start_values" type-id="type-id-117" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="640">
        <var-decl name="target_values" type-id="type-id-117" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="704">
        <var-decl name="within" type-id="type-id-19" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-726" size-in-bits="64" id="type-id-623" />
    <qualified-type-def type-id="type-id-138" const="yes" id="type-id-726" />
    <typedef-decl name="bmz_voxel" type-id="type-id-137" id="type-id-138" />
    <class-decl name="bmz_voxel" size-in-bits="96" is-struct="yes" visibility="default" id="type-id-137">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="level" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="32">
        <var-decl name="row" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="col" type-id="type-id-46" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-742" size-in-bits="64" id="type-id-743" />
    <typedef-decl name="bmz_volume_route" type-id="type-id-740" id="type-id-742" />
    <class-decl name="bmz_volume_route" size-in-bits="448" is-struct="yes" visibility="default" id="type-id-740">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="path" type-id="type-id-623" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="length" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="steps" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="start" type-id="type-id-138" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="352">
        <var-decl name="target" type-id="type-id-138" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-708" size-in-bits="64" id="type-id-729" />
    <pointer-type-def type-id="type-id-59" size-in-bits="64" id="type-id-736" />
    <pointer-type-def type-id="type-id-737" size-in-bits="64" id="type-id-738" />
    <pointer-type-def type-id="type-id-712" size-in-bits="64" id="type-id-658" />
    <qualified-type-def type-id="type-id-491" const="yes" id="type-id-737" />
    <typedef-decl name="bmz_solver_options" type-id="type-id-635" id="type-id-491" />
    <class-decl name="bmz_solver_options" size-in-bits="1216" is-struct="yes" visibility="default" id="type-id-635">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="method" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="96">
        <var-decl name="moves" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="corners" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="160">
        <var-decl name="diagonal" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="diagonal_length" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="cell_height" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="cell_width" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="cost_rule" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="416">
        <var-decl name="on_wall" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="unit_size" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="512">
        <var-decl name="clearance" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="576">
        <var-decl name="inflate" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="640">
        <var-decl name="inflate_decay" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="704">
        <var-decl name="inflate_weight" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="768">
        <var-decl name="cell_depth" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="832">
        <var-decl name="move_table" type-id="type-id-636" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="896">
        <var-decl name="move_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="960">
        <var-decl name="links" type-id="type-id-637" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="1024">
        <var-decl name="link_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="1088">
        <var-decl name="wrap" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="1152">
        <var-decl name="turn_cost" type-id="type-id-19" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-724" size-in-bits="64" id="type-id-636" />
    <pointer-type-def type-id="type-id-723" size-in-bits="64" id="type-id-637" />
    <qualified-type-def type-id="type-id-706" const="yes" id="type-id-723" />
    <typedef-decl name="bmz_link" type-id="type-id-621" id="type-id-706" />
    <class-decl name="bmz_link" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-621">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="from" type-id="type-id-11" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="to" type-id="type-id-11" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="cost" type-id="type-id-19" visibility="default" />
      </data-member>
    </class-decl>
    <qualified-type-def type-id="type-id-707" const="yes" id="type-id-724" />
    <typedef-decl name="bmz_move" type-id="type-id-622" id="type-id-707" />
    <class-decl name="bmz_move" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-622">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="offset" type-id="type-id-138" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="96">
        <var-decl name="need_count" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="needs" type-id="type-id-623" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="length" type-id="type-id-19" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-46" size-in-bits="64" id="type-id-298" />
    <pointer-type-def type-id="type-id-734" size-in-bits="64" id="type-id-735" />
    <typedef-decl name="bmz_region_counts" type-id="type-id-733" id="type-id-734" />
    <class-decl name="bmz_region_counts" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-733">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="regions" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="floor_cells" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="largest" type-id="type-id-38" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-728" size-in-bits="64" id="type-id-730" />
    <pointer-type-def type-id="type-id-720" size-in-bits="64" id="type-id-721" />
    <qualified-type-def type-id="type-id-704" const="yes" id="type-id-720" />
    <typedef-decl name="bmz_batch" type-id="type-id-619" id="type-id-704" />
    <class-decl name="bmz_batch" size-in-bits="1152" is-struct="yes" visibility="default" id="type-id-619">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="flags" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="starts" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="targets" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="within" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="threads" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="deliver" type-id="type-id-620" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="512">
        <var-decl name="context" type-id="type-id-41" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="576">
        <var-decl name="progress" type-id="type-id-68" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="640">
        <var-decl name="index" type-id="type-id-176" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="704">
        <var-decl name="prepare" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="768">
        <var-decl name="blocked" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="832">
        <var-decl name="blocked_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="896">
        <var-decl name="extra_cells" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="960">
        <var-decl name="extra_costs" type-id="type-id-117" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="1024">
        <var-decl name="extra_count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="1088">
        <var-decl name="facing" type-id="type-id-26" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-713" size-in-bits="64" id="type-id-620" />
    <function-type size-in-bits="64" id="type-id-713">
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-719" />
      <return type-id="type-id-14" />
    </function-type>
    <pointer-type-def type-id="type-id-718" size-in-bits="64" id="type-id-719" />
    <qualified-type-def type-id="type-id-703" const="yes" id="type-id-718" />
    <typedef-decl name="bmz_answer" type-id="type-id-616" id="type-id-703" />
    <class-decl name="bmz_answer" size-in-bits="384" is-struct="yes" visibility="default" id="type-id-616">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="index" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="status" type-id="type-id-244" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="route" type-id="type-id-617" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="field" type-id="type-id-41" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="error" type-id="type-id-618" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="int64_t" type-id="type-id-257" id="type-id-244" />
    <pointer-type-def type-id="type-id-722" size-in-bits="64" id="type-id-618" />
    <qualified-type-def type-id="type-id-78" const="yes" id="type-id-722" />
    <typedef-decl name="__int64_t" type-id="type-id-146" id="type-id-257" />
    <type-decl name="long int" size-in-bits="64" id="type-id-146" />
    <pointer-type-def type-id="type-id-336" size-in-bits="64" id="type-id-338" />
    <pointer-type-def type-id="type-id-335" size-in-bits="64" id="type-id-337" />
    <typedef-decl name="bmz_listed_query" type-id="type-id-332" id="type-id-335" />
    <class-decl name="bmz_listed_query" size-in-bits="384" is-struct="yes" visibility="default" id="type-id-332">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="start" type-id="type-id-11" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="target" type-id="type-id-11" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="line" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="length" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="tolerance" type-id="type-id-19" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="bmz_query_reader" type-id="type-id-333" id="type-id-336" />
    <class-decl name="bmz_query_reader" is-struct="yes" is-declaration-only="yes" id="type-id-333" />
    <pointer-type-def type-id="type-id-296" size-in-bits="64" id="type-id-297" />
    <pointer-type-def type-id="type-id-338" size-in-bits="64" id="type-id-339" />
    <qualified-type-def type-id="type-id-211" const="yes" id="type-id-296" />
    <typedef-decl name="bmz_source" type-id="type-id-243" id="type-id-211" />
    <class-decl name="bmz_source" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-243">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="path" type-id="type-id-3" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="data" type-id="type-id-41" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="data_size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="descriptor" type-id="type-id-244" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-101" size-in-bits="64" id="type-id-136" />
    <typedef-decl name="uint8_t" type-id="type-id-94" id="type-id-101" />
    <typedef-decl name="__uint8_t" type-id="type-id-93" id="type-id-94" />
    <type-decl name="unsigned char" size-in-bits="8" id="type-id-93" />
    <pointer-type-def type-id="type-id-97" size-in-bits="64" id="type-id-104" />
    <pointer-type-def type-id="type-id-96" size-in-bits="64" id="type-id-75" />
    <pointer-type-def type-id="type-id-65" size-in-bits="64" id="type-id-318" />
    <typedef-decl name="bmz_point" type-id="type-id-83" id="type-id-65" />
    <class-decl name="bmz_point" size-in-bits="128" is-struct="yes" visibility="default" id="type-id-83">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="x" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="y" type-id="type-id-19" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-11" size-in-bits="64" id="type-id-36" />
    <pointer-type-def type-id="type-id-82" size-in-bits="64" id="type-id-317" />
    <typedef-decl name="bmz_frame" type-id="type-id-64" id="type-id-82" />
    <class-decl name="bmz_frame" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-64">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="resolution" type-id="type-id-19" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="origin" type-id="type-id-65" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="yaw" type-id="type-id-19" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="bmz_end" type-id="type-id-310" id="type-id-312" />
    <pointer-type-def type-id="type-id-313" size-in-bits="64" id="type-id-314" />
    <enum-decl name="bmz_end" id="type-id-310">
      <underlying-type type-id="type-id-21" />
      <enumerator name="BMZ_END_START" value="1" />
      <enumerator name="BMZ_END_TARGET" value="2" />
      <enumerator name="BMZ_END_BOTH" value="3" />
    </enum-decl>
    <pointer-type-def type-id="type-id-19" size-in-bits="64" id="type-id-58" />
    <pointer-type-def type-id="type-id-292" size-in-bits="64" id="type-id-293" />
    <pointer-type-def type-id="type-id-104" size-in-bits="64" id="type-id-105" />
    <qualified-type-def type-id="type-id-241" const="yes" id="type-id-292" />
    <typedef-decl name="bmz_read_options" type-id="type-id-238" id="type-id-241" />
    <class-decl name="bmz_read_options" size-in-bits="960" is-struct="yes" visibility="default" id="type-id-238">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="allocator" type-id="type-id-67" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="progress" type-id="type-id-68" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="walls" type-id="type-id-3" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="start_mark" type-id="type-id-3" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="target_mark" type-id="type-id-3" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="unknown" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="costs" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="512">
        <var-decl name="base" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="576">
        <var-decl name="has_base" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="640">
        <var-decl name="xy" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="704">
        <var-decl name="all_starts" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="768">
        <var-decl name="outside" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="832">
        <var-decl name="thin" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="896">
        <var-decl name="one_way" type-id="type-id-38" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-107" size-in-bits="64" id="type-id-67" />
    <qualified-type-def type-id="type-id-70" const="yes" id="type-id-107" />
    <typedef-decl name="bmz_allocator" type-id="type-id-60" id="type-id-70" />
    <class-decl name="bmz_allocator" size-in-bits="128" is-struct="yes" visibility="default" id="type-id-60">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="resize" type-id="type-id-61" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="context" type-id="type-id-41" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-113" size-in-bits="64" id="type-id-61" />
    <function-type size-in-bits="64" id="type-id-113">
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-26" />
      <return type-id="type-id-41" />
    </function-type>
    <pointer-type-def type-id="type-id-260" size-in-bits="64" id="type-id-270" />
    <typedef-decl name="bmz_reader" type-id="type-id-239" id="type-id-260" />
    <class-decl name="bmz_reader" is-struct="yes" is-declaration-only="yes" id="type-id-239" />
    <pointer-type-def type-id="type-id-294" size-in-bits="64" id="type-id-295" />
    <qualified-type-def type-id="type-id-260" const="yes" id="type-id-294" />
    <pointer-type-def type-id="type-id-270" size-in-bits="64" id="type-id-271" />
    <pointer-type-def type-id="type-id-165" size-in-bits="64" id="type-id-168" />
    <pointer-type-def type-id="type-id-168" size-in-bits="64" id="type-id-169" />
    <pointer-type-def type-id="type-id-170" size-in-bits="64" id="type-id-171" />
    <qualified-type-def type-id="type-id-166" const="yes" id="type-id-170" />
    <typedef-decl name="bmz_index_options" type-id="type-id-163" id="type-id-166" />
    <class-decl name="bmz_index_options" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-163">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="budget" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="progress" type-id="type-id-68" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="moves" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="threads" type-id="type-id-38" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-121" size-in-bits="64" id="type-id-123" />
    <typedef-decl name="bmz_volume" type-id="type-id-120" id="type-id-121" />
    <class-decl name="bmz_volume" is-struct="yes" is-declaration-only="yes" id="type-id-120" />
    <pointer-type-def type-id="type-id-139" size-in-bits="64" id="type-id-140" />
    <qualified-type-def type-id="type-id-121" const="yes" id="type-id-139" />
    <pointer-type-def type-id="type-id-134" size-in-bits="64" id="type-id-135" />
    <qualified-type-def type-id="type-id-132" const="yes" id="type-id-134" />
    <typedef-decl name="bmz_edit" type-id="type-id-130" id="type-id-132" />
    <class-decl name="bmz_edit" size-in-bits="576" is-struct="yes" visibility="default" id="type-id-130">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="cells" type-id="type-id-131" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="count" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="corner" type-id="type-id-11" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="rows" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="288">
        <var-decl name="cols" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="walls" type-id="type-id-116" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="costs" type-id="type-id-117" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="nan_is_wall" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="480">
        <var-decl name="as_clearance" type-id="type-id-52" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="512">
        <var-decl name="as_soft" type-id="type-id-38" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-129" size-in-bits="64" id="type-id-116" />
    <qualified-type-def type-id="type-id-101" const="yes" id="type-id-129" />
    <pointer-type-def type-id="type-id-125" size-in-bits="64" id="type-id-126" />
    <pointer-type-def type-id="type-id-123" size-in-bits="64" id="type-id-124" />
    <qualified-type-def type-id="type-id-119" const="yes" id="type-id-125" />
    <typedef-decl name="bmz_grid_options" type-id="type-id-115" id="type-id-119" />
    <class-decl name="bmz_grid_options" size-in-bits="448" is-struct="yes" visibility="default" id="type-id-115">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="allocator" type-id="type-id-67" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="walls" type-id="type-id-116" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="floor" type-id="type-id-116" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="costs" type-id="type-id-117" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="float_costs" type-id="type-id-118" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="nan_is_wall" type-id="type-id-38" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-128" size-in-bits="64" id="type-id-118" />
    <qualified-type-def type-id="type-id-114" const="yes" id="type-id-128" />
    <type-decl name="float" size-in-bits="32" id="type-id-114" />
    <pointer-type-def type-id="type-id-75" size-in-bits="64" id="type-id-122" />
    <typedef-decl name="bmz_maze_kind" type-id="type-id-22" id="type-id-98" />
    <pointer-type-def type-id="type-id-108" size-in-bits="64" id="type-id-109" />
    <qualified-type-def type-id="type-id-95" const="yes" id="type-id-108" />
    <typedef-decl name="bmz_generate_options" type-id="type-id-66" id="type-id-95" />
    <class-decl name="bmz_generate_options" size-in-bits="384" is-struct="yes" visibility="default" id="type-id-66">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-26" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="allocator" type-id="type-id-67" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="progress" type-id="type-id-68" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="seed" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="unsolvable" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="tricky" type-id="type-id-38" visibility="default" />
      </data-member>
    </class-decl>
    <enum-decl name="bmz_maze_kind" id="type-id-22">
      <underlying-type type-id="type-id-21" />
      <enumerator name="BMZ_MAZE_PERFECT" value="0" />
      <enumerator name="BMZ_MAZE_BRAIDED" value="1" />
      <enumerator name="BMZ_MAZE_ROOMS" value="2" />
      <enumerator name="BMZ_MAZE_CAVES" value="3" />
      <enumerator name="BMZ_MAZE_NOISE" value="4" />
    </enum-decl>
    <function-decl name="bmz_draw_field" mangled-name="bmz_draw_field" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_draw_field">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-705" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-749" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_draw_maze" mangled-name="bmz_draw_maze" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_draw_maze">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-732" />
      <parameter type-id="type-id-749" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_draw_route" mangled-name="bmz_draw_route" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_draw_route">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-732" />
      <parameter type-id="type-id-617" />
      <parameter type-id="type-id-749" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_draw_search" mangled-name="bmz_draw_search" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_draw_search">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-732" />
      <parameter type-id="type-id-751" />
      <parameter type-id="type-id-617" />
      <parameter type-id="type-id-749" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_explain" mangled-name="bmz_explain" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_explain">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-732" />
      <parameter type-id="type-id-729" />
      <parameter type-id="type-id-730" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_field" mangled-name="bmz_field" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_field">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-732" />
      <parameter type-id="type-id-705" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_field_batch" mangled-name="bmz_field_batch" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_field_batch">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-721" />
      <parameter type-id="type-id-705" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_field_nearest" mangled-name="bmz_field_nearest" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_field_nearest">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-732" />
      <parameter type-id="type-id-705" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-298" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_field_route" mangled-name="bmz_field_route" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_field_route">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-732" />
      <parameter type-id="type-id-705" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-729" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_field_to_walls" mangled-name="bmz_field_to_walls" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_field_to_walls">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-705" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-68" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_formats" mangled-name="bmz_formats" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_formats">
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_generate" mangled-name="bmz_generate" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_generate">
      <parameter type-id="type-id-98" />
      <parameter type-id="type-id-46" />
      <parameter type-id="type-id-46" />
      <parameter type-id="type-id-109" />
      <parameter type-id="type-id-105" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_grid_add_clearance" mangled-name="bmz_grid_add_clearance" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_add_clearance">
      <parameter type-id="type-id-75" />
      <parameter type-id="type-id-19" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_grid_cols" mangled-name="bmz_grid_cols" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_cols">
      <parameter type-id="type-id-59" />
      <return type-id="type-id-46" />
    </function-decl>
    <function-decl name="bmz_grid_cost" mangled-name="bmz_grid_cost" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_cost">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-11" />
      <return type-id="type-id-19" />
    </function-decl>
    <function-decl name="bmz_grid_create" mangled-name="bmz_grid_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_create">
      <parameter type-id="type-id-46" />
      <parameter type-id="type-id-46" />
      <parameter type-id="type-id-126" />
      <parameter type-id="type-id-122" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_grid_destroy" mangled-name="bmz_grid_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_destroy">
      <parameter type-id="type-id-75" />
      <return type-id="type-id-112" />
    </function-decl>
    <function-decl name="bmz_grid_edit" mangled-name="bmz_grid_edit" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_edit">
      <parameter type-id="type-id-75" />
      <parameter type-id="type-id-135" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_grid_exits" mangled-name="bmz_grid_exits" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_exits">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-11" />
      <return type-id="type-id-52" />
    </function-decl>
    <function-decl name="bmz_grid_has_closed_exits" mangled-name="bmz_grid_has_closed_exits" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_has_closed_exits">
      <parameter type-id="type-id-59" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_grid_has_costs" mangled-name="bmz_grid_has_costs" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_has_costs">
      <parameter type-id="type-id-59" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_grid_in_clearance" mangled-name="bmz_grid_in_clearance" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_in_clearance">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-11" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_grid_in_sight" mangled-name="bmz_grid_in_sight" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_in_sight">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-11" />
      <parameter type-id="type-id-11" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_grid_is_soft" mangled-name="bmz_grid_is_soft" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_is_soft">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-11" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_grid_is_wall" mangled-name="bmz_grid_is_wall" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_is_wall">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-11" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_grid_rows" mangled-name="bmz_grid_rows" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_rows">
      <parameter type-id="type-id-59" />
      <return type-id="type-id-46" />
    </function-decl>
    <function-decl name="bmz_grid_set_cost" mangled-name="bmz_grid_set_cost" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_set_cost">
      <parameter type-id="type-id-75" />
      <parameter type-id="type-id-11" />
      <parameter type-id="type-id-19" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_grid_set_exits" mangled-name="bmz_grid_set_exits" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_set_exits">
      <parameter type-id="type-id-75" />
      <parameter type-id="type-id-11" />
      <parameter type-id="type-id-52" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_grid_set_wall" mangled-name="bmz_grid_set_wall" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_set_wall">
      <parameter type-id="type-id-75" />
      <parameter type-id="type-id-11" />
      <parameter type-id="type-id-14" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_grid_volume" mangled-name="bmz_grid_volume" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_volume">
      <parameter type-id="type-id-75" />
      <return type-id="type-id-123" />
    </function-decl>
    <function-decl name="bmz_grid_walls" mangled-name="bmz_grid_walls" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_walls">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-136" />
      <return type-id="type-id-112" />
    </function-decl>
    <function-decl name="bmz_index_bytes" mangled-name="bmz_index_bytes" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_bytes">
      <parameter type-id="type-id-176" />
      <return type-id="type-id-38" />
    </function-decl>
    <function-decl name="bmz_index_create" mangled-name="bmz_index_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_create">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-171" />
      <parameter type-id="type-id-169" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_index_destroy" mangled-name="bmz_index_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_destroy">
      <parameter type-id="type-id-168" />
      <return type-id="type-id-112" />
    </function-decl>
    <function-decl name="bmz_index_is_stale" mangled-name="bmz_index_is_stale" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_is_stale">
      <parameter type-id="type-id-176" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_index_moves" mangled-name="bmz_index_moves" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_moves">
      <parameter type-id="type-id-176" />
      <return type-id="type-id-52" />
    </function-decl>
    <function-decl name="bmz_index_open" mangled-name="bmz_index_open" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_open">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-3" />
      <parameter type-id="type-id-169" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_index_open_bytes" mangled-name="bmz_index_open_bytes" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_open_bytes">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-26" />
      <parameter type-id="type-id-169" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_index_save" mangled-name="bmz_index_save" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_save">
      <parameter type-id="type-id-176" />
      <parameter type-id="type-id-174" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_instruction_set" mangled-name="bmz_instruction_set" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_instruction_set">
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_matrix" mangled-name="bmz_matrix" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_matrix">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-732" />
      <parameter type-id="type-id-705" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_maze_add_clearance" mangled-name="bmz_maze_add_clearance" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_add_clearance">
      <parameter type-id="type-id-104" />
      <parameter type-id="type-id-19" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_maze_cell_at" mangled-name="bmz_maze_cell_at" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_cell_at">
      <parameter type-id="type-id-320" />
      <parameter type-id="type-id-65" />
      <parameter type-id="type-id-36" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_maze_destroy" mangled-name="bmz_maze_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_destroy">
      <parameter type-id="type-id-104" />
      <return type-id="type-id-112" />
    </function-decl>
    <function-decl name="bmz_maze_ends" mangled-name="bmz_maze_ends" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_ends">
      <parameter type-id="type-id-104" />
      <parameter type-id="type-id-312" />
      <parameter type-id="type-id-314" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_maze_format" mangled-name="bmz_maze_format" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_format">
      <parameter type-id="type-id-320" />
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_maze_frame" mangled-name="bmz_maze_frame" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_frame">
      <parameter type-id="type-id-320" />
      <parameter type-id="type-id-317" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_maze_grid" mangled-name="bmz_maze_grid" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_grid">
      <parameter type-id="type-id-104" />
      <return type-id="type-id-75" />
    </function-decl>
    <function-decl name="bmz_maze_line" mangled-name="bmz_maze_line" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_line">
      <parameter type-id="type-id-320" />
      <return type-id="type-id-38" />
    </function-decl>
    <function-decl name="bmz_maze_load" mangled-name="bmz_maze_load" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_load">
      <parameter type-id="type-id-3" />
      <parameter type-id="type-id-293" />
      <parameter type-id="type-id-105" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_maze_notes" mangled-name="bmz_maze_notes" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_notes">
      <parameter type-id="type-id-320" />
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_maze_point_at" mangled-name="bmz_maze_point_at" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_point_at">
      <parameter type-id="type-id-320" />
      <parameter type-id="type-id-11" />
      <parameter type-id="type-id-318" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_maze_points_at" mangled-name="bmz_maze_points_at" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_points_at">
      <parameter type-id="type-id-320" />
      <parameter type-id="type-id-131" />
      <parameter type-id="type-id-322" />
      <parameter type-id="type-id-26" />
      <parameter type-id="type-id-318" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_maze_unknown" mangled-name="bmz_maze_unknown" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_unknown">
      <parameter type-id="type-id-320" />
      <parameter type-id="type-id-136" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_maze_wall_hint" mangled-name="bmz_maze_wall_hint" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_wall_hint">
      <parameter type-id="type-id-320" />
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_query_reader_create" mangled-name="bmz_query_reader_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_create">
      <parameter type-id="type-id-297" />
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-339" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_query_reader_destroy" mangled-name="bmz_query_reader_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_destroy">
      <parameter type-id="type-id-338" />
      <return type-id="type-id-112" />
    </function-decl>
    <function-decl name="bmz_query_reader_next" mangled-name="bmz_query_reader_next" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_next">
      <parameter type-id="type-id-338" />
      <parameter type-id="type-id-337" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_query_reader_ready" mangled-name="bmz_query_reader_ready" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_ready">
      <parameter type-id="type-id-338" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_query_reader_use_cells" mangled-name="bmz_query_reader_use_cells" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_use_cells">
      <parameter type-id="type-id-338" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_query_reader_use_frame" mangled-name="bmz_query_reader_use_frame" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_use_frame">
      <parameter type-id="type-id-338" />
      <parameter type-id="type-id-320" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_query_reader_use_links" mangled-name="bmz_query_reader_use_links" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_use_links">
      <parameter type-id="type-id-338" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_query_reader_use_notation" mangled-name="bmz_query_reader_use_notation" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_use_notation">
      <parameter type-id="type-id-338" />
      <parameter type-id="type-id-46" />
      <parameter type-id="type-id-14" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_read_initial" mangled-name="bmz_read_initial" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_read_initial">
      <parameter type-id="type-id-297" />
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-58" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_reader_create" mangled-name="bmz_reader_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_reader_create">
      <parameter type-id="type-id-297" />
      <parameter type-id="type-id-293" />
      <parameter type-id="type-id-271" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_reader_destroy" mangled-name="bmz_reader_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_reader_destroy">
      <parameter type-id="type-id-270" />
      <return type-id="type-id-112" />
    </function-decl>
    <function-decl name="bmz_reader_next" mangled-name="bmz_reader_next" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_reader_next">
      <parameter type-id="type-id-270" />
      <parameter type-id="type-id-105" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_reader_ready" mangled-name="bmz_reader_ready" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_reader_ready">
      <parameter type-id="type-id-295" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_regions" mangled-name="bmz_regions" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_regions">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-298" />
      <parameter type-id="type-id-735" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_solve" mangled-name="bmz_solve" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_solve">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-732" />
      <parameter type-id="type-id-729" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_solve_batch" mangled-name="bmz_solve_batch" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_solve_batch">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-721" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_solver_create" mangled-name="bmz_solver_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_solver_create">
      <parameter type-id="type-id-59" />
      <parameter type-id="type-id-738" />
      <parameter type-id="type-id-658" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_solver_destroy" mangled-name="bmz_solver_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_solver_destroy">
      <parameter type-id="type-id-712" />
      <return type-id="type-id-112" />
    </function-decl>
    <function-decl name="bmz_solver_grid" mangled-name="bmz_solver_grid" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_solver_grid">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-736" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_verify" mangled-name="bmz_verify" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_verify">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-131" />
      <parameter type-id="type-id-26" />
      <parameter type-id="type-id-729" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_verify_polyline" mangled-name="bmz_verify_polyline" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_verify_polyline">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-322" />
      <parameter type-id="type-id-26" />
      <parameter type-id="type-id-729" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_version" mangled-name="bmz_version" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_version">
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_volume_cell" mangled-name="bmz_volume_cell" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_cell">
      <parameter type-id="type-id-140" />
      <parameter type-id="type-id-138" />
      <return type-id="type-id-11" />
    </function-decl>
    <function-decl name="bmz_volume_cols" mangled-name="bmz_volume_cols" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_cols">
      <parameter type-id="type-id-140" />
      <return type-id="type-id-46" />
    </function-decl>
    <function-decl name="bmz_volume_cost" mangled-name="bmz_volume_cost" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_cost">
      <parameter type-id="type-id-140" />
      <parameter type-id="type-id-138" />
      <return type-id="type-id-19" />
    </function-decl>
    <function-decl name="bmz_volume_create" mangled-name="bmz_volume_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_create">
      <parameter type-id="type-id-46" />
      <parameter type-id="type-id-46" />
      <parameter type-id="type-id-46" />
      <parameter type-id="type-id-126" />
      <parameter type-id="type-id-124" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_volume_destroy" mangled-name="bmz_volume_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_destroy">
      <parameter type-id="type-id-123" />
      <return type-id="type-id-112" />
    </function-decl>
    <function-decl name="bmz_volume_field" mangled-name="bmz_volume_field" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_field">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-745" />
      <parameter type-id="type-id-705" />
      <parameter type-id="type-id-41" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_volume_grid" mangled-name="bmz_volume_grid" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_grid">
      <parameter type-id="type-id-123" />
      <return type-id="type-id-75" />
    </function-decl>
    <function-decl name="bmz_volume_is_wall" mangled-name="bmz_volume_is_wall" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_is_wall">
      <parameter type-id="type-id-140" />
      <parameter type-id="type-id-138" />
      <return type-id="type-id-14" />
    </function-decl>
    <function-decl name="bmz_volume_levels" mangled-name="bmz_volume_levels" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_levels">
      <parameter type-id="type-id-140" />
      <return type-id="type-id-46" />
    </function-decl>
    <function-decl name="bmz_volume_rows" mangled-name="bmz_volume_rows" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_rows">
      <parameter type-id="type-id-140" />
      <return type-id="type-id-46" />
    </function-decl>
    <function-decl name="bmz_volume_set_cost" mangled-name="bmz_volume_set_cost" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_set_cost">
      <parameter type-id="type-id-123" />
      <parameter type-id="type-id-138" />
      <parameter type-id="type-id-19" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_volume_set_wall" mangled-name="bmz_volume_set_wall" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_set_wall">
      <parameter type-id="type-id-123" />
      <parameter type-id="type-id-138" />
      <parameter type-id="type-id-14" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_volume_solve" mangled-name="bmz_volume_solve" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_solve">
      <parameter type-id="type-id-712" />
      <parameter type-id="type-id-745" />
      <parameter type-id="type-id-743" />
      <parameter type-id="type-id-103" />
      <return type-id="type-id-100" />
    </function-decl>
    <function-decl name="bmz_volume_voxel" mangled-name="bmz_volume_voxel" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_volume_voxel">
      <parameter type-id="type-id-140" />
      <parameter type-id="type-id-11" />
      <return type-id="type-id-138" />
    </function-decl>
  </abi-instr>
</abi-corpus>
