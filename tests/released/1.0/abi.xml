<abi-corpus version="2.1" soname="libbitmaze.so.1">
  <elf-function-symbols>
    <elf-symbol name="bmz_draw_field" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_draw_route" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_draw_search" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_explain" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_field" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_field_batch" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_field_route" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_formats" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_generate" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_add_clearance" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_cols" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_cost" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_has_costs" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_is_wall" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_rows" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_set_cost" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_set_wall" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_grid_walls" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_bytes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_index_is_stale" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_instruction_set" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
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
    <elf-symbol name="bmz_query_reader_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_next" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_query_reader_ready" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_reader_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_reader_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_reader_next" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_reader_ready" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_regions" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_solve" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_solve_batch" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_solver_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_solver_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_verify" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
    <elf-symbol name="bmz_version" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
  </elf-function-symbols>
  <abi-instr address-size="64" path="bitmaze.h" language="LANG_C11">
    <pointer-type-def type-id="type-id-307" size-in-bits="64" id="type-id-310" />
    <pointer-type-def type-id="type-id-323" size-in-bits="64" id="type-id-324" />
    <pointer-type-def type-id="type-id-318" size-in-bits="64" id="type-id-267" />
    <pointer-type-def type-id="type-id-334" size-in-bits="64" id="type-id-335" />
    <pointer-type-def type-id="type-id-54" size-in-bits="64" id="type-id-77" />
    <typedef-decl name="bmz_status" type-id="type-id-18" id="type-id-73" />
    <enum-decl name="bmz_status" id="type-id-18">
      <underlying-type type-id="type-id-17" />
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
    <type-decl name="unnamed-enum-underlying-type-32" is-anonymous="yes" size-in-bits="32" alignment-in-bits="32" id="type-id-17" />
    <typedef-decl name="bmz_error" type-id="type-id-41" id="type-id-54" />
    <class-decl name="bmz_error" size-in-bits="4096" is-struct="yes" visibility="default" id="type-id-41">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="status" type-id="type-id-21" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="32">
        <var-decl name="system_code" type-id="type-id-21" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="line" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="column" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="message" type-id="type-id-11" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="int32_t" type-id="type-id-62" id="type-id-21" />
    <typedef-decl name="uint64_t" type-id="type-id-65" id="type-id-42" />
    <array-type-def dimensions="1" type-id="type-id-1" size-in-bits="3904" id="type-id-11">
      <subrange length="488" type-id="type-id-6" id="type-id-12" />
    </array-type-def>
    <type-decl name="char" size-in-bits="8" id="type-id-1" />
    <type-decl name="unsigned long int" size-in-bits="64" id="type-id-6" />
    <typedef-decl name="__uint64_t" type-id="type-id-6" id="type-id-65" />
    <typedef-decl name="__int32_t" type-id="type-id-19" id="type-id-62" />
    <type-decl name="int" size-in-bits="32" id="type-id-19" />
    <qualified-type-def type-id="type-id-332" const="yes" id="type-id-334" />
    <typedef-decl name="bmz_canvas" type-id="type-id-330" id="type-id-332" />
    <class-decl name="bmz_canvas" size-in-bits="448" is-struct="yes" visibility="default" id="type-id-330">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="format" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="write" type-id="type-id-331" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="context" type-id="type-id-39" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="width" type-id="type-id-35" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="288">
        <var-decl name="height" type-id="type-id-35" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="maze" type-id="type-id-135" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="progress" type-id="type-id-47" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="size_t" type-id="type-id-6" id="type-id-25" />
    <pointer-type-def type-id="type-id-333" size-in-bits="64" id="type-id-331" />
    <pointer-type-def type-id="type-id-85" size-in-bits="64" id="type-id-39" />
    <typedef-decl name="uint32_t" type-id="type-id-64" id="type-id-35" />
    <pointer-type-def type-id="type-id-134" size-in-bits="64" id="type-id-135" />
    <pointer-type-def type-id="type-id-84" size-in-bits="64" id="type-id-47" />
    <qualified-type-def type-id="type-id-72" const="yes" id="type-id-84" />
    <typedef-decl name="bmz_progress" type-id="type-id-59" id="type-id-72" />
    <class-decl name="bmz_progress" size-in-bits="128" is-struct="yes" visibility="default" id="type-id-59">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="report" type-id="type-id-60" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="context" type-id="type-id-39" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-80" size-in-bits="64" id="type-id-60" />
    <function-type size-in-bits="64" id="type-id-80">
      <parameter type-id="type-id-39" />
      <parameter type-id="type-id-42" />
      <parameter type-id="type-id-42" />
      <return type-id="type-id-10" />
    </function-type>
    <type-decl name="bool" size-in-bits="8" id="type-id-10" />
    <qualified-type-def type-id="type-id-70" const="yes" id="type-id-134" />
    <typedef-decl name="bmz_maze" type-id="type-id-52" id="type-id-70" />
    <class-decl name="bmz_maze" is-struct="yes" is-declaration-only="yes" id="type-id-52" />
    <typedef-decl name="__uint32_t" type-id="type-id-63" id="type-id-64" />
    <type-decl name="unsigned int" size-in-bits="32" id="type-id-63" />
    <type-decl name="void" id="type-id-85" />
    <function-type size-in-bits="64" id="type-id-333">
      <parameter type-id="type-id-39" />
      <parameter type-id="type-id-39" />
      <parameter type-id="type-id-25" />
      <return type-id="type-id-10" />
    </function-type>
    <qualified-type-def type-id="type-id-306" const="yes" id="type-id-318" />
    <typedef-decl name="bmz_route" type-id="type-id-271" id="type-id-306" />
    <class-decl name="bmz_route" size-in-bits="448" is-struct="yes" visibility="default" id="type-id-271">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="length" type-id="type-id-15" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="steps" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="start" type-id="type-id-4" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="target" type-id="type-id-4" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="path" type-id="type-id-127" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="first_step" type-id="type-id-4" visibility="default" />
      </data-member>
    </class-decl>
    <type-decl name="double" size-in-bits="64" id="type-id-15" />
    <typedef-decl name="bmz_cell" type-id="type-id-40" id="type-id-4" />
    <pointer-type-def type-id="type-id-131" size-in-bits="64" id="type-id-127" />
    <qualified-type-def type-id="type-id-4" const="yes" id="type-id-131" />
    <class-decl name="bmz_cell" size-in-bits="64" is-struct="yes" visibility="default" id="type-id-40">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="row" type-id="type-id-21" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="32">
        <var-decl name="col" type-id="type-id-21" visibility="default" />
      </data-member>
    </class-decl>
    <qualified-type-def type-id="type-id-129" const="yes" id="type-id-323" />
    <typedef-decl name="bmz_query" type-id="type-id-126" id="type-id-129" />
    <class-decl name="bmz_query" size-in-bits="704" is-struct="yes" visibility="default" id="type-id-126">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="flags" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="starts" type-id="type-id-127" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="start_count" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="targets" type-id="type-id-127" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="target_count" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="blocked" type-id="type-id-127" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="blocked_count" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="512">
        <var-decl name="within" type-id="type-id-15" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="576">
        <var-decl name="progress" type-id="type-id-47" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="640">
        <var-decl name="index" type-id="type-id-122" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-121" size-in-bits="64" id="type-id-122" />
    <qualified-type-def type-id="type-id-117" const="yes" id="type-id-121" />
    <typedef-decl name="bmz_index" type-id="type-id-104" id="type-id-117" />
    <class-decl name="bmz_index" is-struct="yes" is-declaration-only="yes" id="type-id-104" />
    <typedef-decl name="bmz_solver" type-id="type-id-272" id="type-id-307" />
    <class-decl name="bmz_solver" is-struct="yes" is-declaration-only="yes" id="type-id-272" />
    <pointer-type-def type-id="type-id-87" size-in-bits="64" id="type-id-88" />
    <typedef-decl name="bmz_field_type" type-id="type-id-225" id="type-id-305" />
    <enum-decl name="bmz_field_type" id="type-id-225">
      <underlying-type type-id="type-id-17" />
      <enumerator name="BMZ_FIELD_INT32" value="0" />
      <enumerator name="BMZ_FIELD_INT16" value="1" />
      <enumerator name="BMZ_FIELD_DOUBLE" value="2" />
      <enumerator name="BMZ_FIELD_FLOW" value="3" />
    </enum-decl>
    <qualified-type-def type-id="type-id-69" const="yes" id="type-id-87" />
    <typedef-decl name="bmz_grid" type-id="type-id-48" id="type-id-69" />
    <class-decl name="bmz_grid" is-struct="yes" is-declaration-only="yes" id="type-id-48" />
    <pointer-type-def type-id="type-id-336" size-in-bits="64" id="type-id-337" />
    <qualified-type-def type-id="type-id-320" const="yes" id="type-id-336" />
    <typedef-decl name="bmz_trace" type-id="type-id-319" id="type-id-320" />
    <class-decl name="bmz_trace" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-319">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="queue" type-id="type-id-127" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="layer_starts" type-id="type-id-208" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="layer_count" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="taken" type-id="type-id-25" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-207" size-in-bits="64" id="type-id-208" />
    <qualified-type-def type-id="type-id-42" const="yes" id="type-id-207" />
    <pointer-type-def type-id="type-id-2" size-in-bits="64" id="type-id-3" />
    <qualified-type-def type-id="type-id-1" const="yes" id="type-id-2" />
    <pointer-type-def type-id="type-id-328" size-in-bits="64" id="type-id-329" />
    <pointer-type-def type-id="type-id-310" size-in-bits="64" id="type-id-291" />
    <qualified-type-def type-id="type-id-273" const="yes" id="type-id-328" />
    <typedef-decl name="bmz_solver_options" type-id="type-id-284" id="type-id-273" />
    <class-decl name="bmz_solver_options" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-284">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="method" type-id="type-id-35" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="96">
        <var-decl name="moves" type-id="type-id-35" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="corners" type-id="type-id-35" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="160">
        <var-decl name="diagonal" type-id="type-id-35" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-21" size-in-bits="64" id="type-id-209" />
    <pointer-type-def type-id="type-id-326" size-in-bits="64" id="type-id-327" />
    <typedef-decl name="bmz_region_counts" type-id="type-id-325" id="type-id-326" />
    <class-decl name="bmz_region_counts" size-in-bits="256" is-struct="yes" visibility="default" id="type-id-325">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="regions" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="floor_cells" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="largest" type-id="type-id-42" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-306" size-in-bits="64" id="type-id-321" />
    <pointer-type-def type-id="type-id-320" size-in-bits="64" id="type-id-322" />
    <pointer-type-def type-id="type-id-315" size-in-bits="64" id="type-id-316" />
    <qualified-type-def type-id="type-id-304" const="yes" id="type-id-315" />
    <typedef-decl name="bmz_batch" type-id="type-id-269" id="type-id-304" />
    <class-decl name="bmz_batch" size-in-bits="768" is-struct="yes" visibility="default" id="type-id-269">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="flags" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="starts" type-id="type-id-127" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="targets" type-id="type-id-127" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="count" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="within" type-id="type-id-15" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="384">
        <var-decl name="threads" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="deliver" type-id="type-id-270" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="512">
        <var-decl name="context" type-id="type-id-39" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="576">
        <var-decl name="progress" type-id="type-id-47" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="640">
        <var-decl name="index" type-id="type-id-122" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="704">
        <var-decl name="prepare" type-id="type-id-42" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-311" size-in-bits="64" id="type-id-270" />
    <function-type size-in-bits="64" id="type-id-311">
      <parameter type-id="type-id-39" />
      <parameter type-id="type-id-314" />
      <return type-id="type-id-10" />
    </function-type>
    <pointer-type-def type-id="type-id-313" size-in-bits="64" id="type-id-314" />
    <qualified-type-def type-id="type-id-303" const="yes" id="type-id-313" />
    <typedef-decl name="bmz_answer" type-id="type-id-266" id="type-id-303" />
    <class-decl name="bmz_answer" size-in-bits="384" is-struct="yes" visibility="default" id="type-id-266">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="index" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="status" type-id="type-id-149" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="route" type-id="type-id-267" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="field" type-id="type-id-39" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="error" type-id="type-id-268" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="int64_t" type-id="type-id-150" id="type-id-149" />
    <pointer-type-def type-id="type-id-317" size-in-bits="64" id="type-id-268" />
    <qualified-type-def type-id="type-id-54" const="yes" id="type-id-317" />
    <typedef-decl name="__int64_t" type-id="type-id-136" id="type-id-150" />
    <type-decl name="long int" size-in-bits="64" id="type-id-136" />
    <pointer-type-def type-id="type-id-203" size-in-bits="64" id="type-id-204" />
    <pointer-type-def type-id="type-id-78" size-in-bits="64" id="type-id-79" />
    <pointer-type-def type-id="type-id-70" size-in-bits="64" id="type-id-78" />
    <qualified-type-def type-id="type-id-179" const="yes" id="type-id-203" />
    <typedef-decl name="bmz_read_options" type-id="type-id-177" id="type-id-179" />
    <class-decl name="bmz_read_options" size-in-bits="512" is-struct="yes" visibility="default" id="type-id-177">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="allocator" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="progress" type-id="type-id-47" visibility="default" />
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
        <var-decl name="unknown" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="448">
        <var-decl name="costs" type-id="type-id-42" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-81" size-in-bits="64" id="type-id-46" />
    <qualified-type-def type-id="type-id-49" const="yes" id="type-id-81" />
    <typedef-decl name="bmz_allocator" type-id="type-id-37" id="type-id-49" />
    <class-decl name="bmz_allocator" size-in-bits="128" is-struct="yes" visibility="default" id="type-id-37">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="resize" type-id="type-id-38" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="context" type-id="type-id-39" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-86" size-in-bits="64" id="type-id-38" />
    <function-type size-in-bits="64" id="type-id-86">
      <parameter type-id="type-id-39" />
      <parameter type-id="type-id-39" />
      <parameter type-id="type-id-25" />
      <return type-id="type-id-39" />
    </function-type>
    <pointer-type-def type-id="type-id-187" size-in-bits="64" id="type-id-195" />
    <typedef-decl name="bmz_reader" type-id="type-id-178" id="type-id-187" />
    <class-decl name="bmz_reader" is-struct="yes" is-declaration-only="yes" id="type-id-178" />
    <pointer-type-def type-id="type-id-205" size-in-bits="64" id="type-id-206" />
    <qualified-type-def type-id="type-id-187" const="yes" id="type-id-205" />
    <pointer-type-def type-id="type-id-155" size-in-bits="64" id="type-id-156" />
    <pointer-type-def type-id="type-id-195" size-in-bits="64" id="type-id-196" />
    <qualified-type-def type-id="type-id-140" const="yes" id="type-id-155" />
    <typedef-decl name="bmz_source" type-id="type-id-148" id="type-id-140" />
    <class-decl name="bmz_source" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-148">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="path" type-id="type-id-3" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="data" type-id="type-id-39" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="data_size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="descriptor" type-id="type-id-149" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-151" size-in-bits="64" id="type-id-153" />
    <pointer-type-def type-id="type-id-147" size-in-bits="64" id="type-id-152" />
    <typedef-decl name="bmz_listed_query" type-id="type-id-143" id="type-id-147" />
    <class-decl name="bmz_listed_query" size-in-bits="384" is-struct="yes" visibility="default" id="type-id-143">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="start" type-id="type-id-4" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="target" type-id="type-id-4" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="line" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="length" type-id="type-id-15" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="320">
        <var-decl name="tolerance" type-id="type-id-15" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="bmz_query_reader" type-id="type-id-144" id="type-id-151" />
    <class-decl name="bmz_query_reader" is-struct="yes" is-declaration-only="yes" id="type-id-144" />
    <pointer-type-def type-id="type-id-153" size-in-bits="64" id="type-id-154" />
    <pointer-type-def type-id="type-id-69" size-in-bits="64" id="type-id-53" />
    <pointer-type-def type-id="type-id-44" size-in-bits="64" id="type-id-133" />
    <typedef-decl name="bmz_point" type-id="type-id-58" id="type-id-44" />
    <class-decl name="bmz_point" size-in-bits="128" is-struct="yes" visibility="default" id="type-id-58">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="x" type-id="type-id-15" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="y" type-id="type-id-15" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-4" size-in-bits="64" id="type-id-28" />
    <pointer-type-def type-id="type-id-57" size-in-bits="64" id="type-id-132" />
    <typedef-decl name="bmz_frame" type-id="type-id-43" id="type-id-57" />
    <class-decl name="bmz_frame" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-43">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="resolution" type-id="type-id-15" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="origin" type-id="type-id-44" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="yaw" type-id="type-id-15" visibility="default" />
      </data-member>
    </class-decl>
    <typedef-decl name="bmz_end" type-id="type-id-125" id="type-id-128" />
    <pointer-type-def type-id="type-id-129" size-in-bits="64" id="type-id-130" />
    <enum-decl name="bmz_end" id="type-id-125">
      <underlying-type type-id="type-id-17" />
      <enumerator name="BMZ_END_START" value="1" />
      <enumerator name="BMZ_END_TARGET" value="2" />
      <enumerator name="BMZ_END_BOTH" value="3" />
    </enum-decl>
    <pointer-type-def type-id="type-id-117" size-in-bits="64" id="type-id-119" />
    <pointer-type-def type-id="type-id-123" size-in-bits="64" id="type-id-124" />
    <pointer-type-def type-id="type-id-119" size-in-bits="64" id="type-id-120" />
    <qualified-type-def type-id="type-id-118" const="yes" id="type-id-123" />
    <typedef-decl name="bmz_index_options" type-id="type-id-110" id="type-id-118" />
    <class-decl name="bmz_index_options" size-in-bits="192" is-struct="yes" visibility="default" id="type-id-110">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="budget" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="progress" type-id="type-id-47" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-74" size-in-bits="64" id="type-id-30" />
    <typedef-decl name="uint8_t" type-id="type-id-67" id="type-id-74" />
    <typedef-decl name="__uint8_t" type-id="type-id-66" id="type-id-67" />
    <type-decl name="unsigned char" size-in-bits="8" id="type-id-66" />
    <pointer-type-def type-id="type-id-94" size-in-bits="64" id="type-id-95" />
    <pointer-type-def type-id="type-id-53" size-in-bits="64" id="type-id-93" />
    <qualified-type-def type-id="type-id-92" const="yes" id="type-id-94" />
    <typedef-decl name="bmz_grid_options" type-id="type-id-89" id="type-id-92" />
    <class-decl name="bmz_grid_options" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-89">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="allocator" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="walls" type-id="type-id-90" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="floor" type-id="type-id-90" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="costs" type-id="type-id-91" visibility="default" />
      </data-member>
    </class-decl>
    <pointer-type-def type-id="type-id-97" size-in-bits="64" id="type-id-90" />
    <pointer-type-def type-id="type-id-96" size-in-bits="64" id="type-id-91" />
    <qualified-type-def type-id="type-id-15" const="yes" id="type-id-96" />
    <qualified-type-def type-id="type-id-74" const="yes" id="type-id-97" />
    <typedef-decl name="bmz_maze_kind" type-id="type-id-16" id="type-id-71" />
    <pointer-type-def type-id="type-id-82" size-in-bits="64" id="type-id-83" />
    <qualified-type-def type-id="type-id-68" const="yes" id="type-id-82" />
    <typedef-decl name="bmz_generate_options" type-id="type-id-45" id="type-id-68" />
    <class-decl name="bmz_generate_options" size-in-bits="320" is-struct="yes" visibility="default" id="type-id-45">
      <data-member access="public" layout-offset-in-bits="0">
        <var-decl name="size" type-id="type-id-25" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="64">
        <var-decl name="allocator" type-id="type-id-46" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="128">
        <var-decl name="progress" type-id="type-id-47" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="192">
        <var-decl name="seed" type-id="type-id-42" visibility="default" />
      </data-member>
      <data-member access="public" layout-offset-in-bits="256">
        <var-decl name="unsolvable" type-id="type-id-42" visibility="default" />
      </data-member>
    </class-decl>
    <enum-decl name="bmz_maze_kind" id="type-id-16">
      <underlying-type type-id="type-id-17" />
      <enumerator name="BMZ_MAZE_PERFECT" value="0" />
      <enumerator name="BMZ_MAZE_BRAIDED" value="1" />
      <enumerator name="BMZ_MAZE_ROOMS" value="2" />
      <enumerator name="BMZ_MAZE_CAVES" value="3" />
      <enumerator name="BMZ_MAZE_NOISE" value="4" />
    </enum-decl>
    <function-decl name="bmz_draw_field" mangled-name="bmz_draw_field" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_draw_field">
      <parameter type-id="type-id-88" />
      <parameter type-id="type-id-305" />
      <parameter type-id="type-id-39" />
      <parameter type-id="type-id-335" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_draw_route" mangled-name="bmz_draw_route" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_draw_route">
      <parameter type-id="type-id-310" />
      <parameter type-id="type-id-324" />
      <parameter type-id="type-id-267" />
      <parameter type-id="type-id-335" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_draw_search" mangled-name="bmz_draw_search" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_draw_search">
      <parameter type-id="type-id-88" />
      <parameter type-id="type-id-324" />
      <parameter type-id="type-id-337" />
      <parameter type-id="type-id-267" />
      <parameter type-id="type-id-335" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_explain" mangled-name="bmz_explain" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_explain">
      <parameter type-id="type-id-310" />
      <parameter type-id="type-id-324" />
      <parameter type-id="type-id-321" />
      <parameter type-id="type-id-322" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_field" mangled-name="bmz_field" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_field">
      <parameter type-id="type-id-310" />
      <parameter type-id="type-id-324" />
      <parameter type-id="type-id-305" />
      <parameter type-id="type-id-39" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_field_batch" mangled-name="bmz_field_batch" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_field_batch">
      <parameter type-id="type-id-310" />
      <parameter type-id="type-id-316" />
      <parameter type-id="type-id-305" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_field_route" mangled-name="bmz_field_route" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_field_route">
      <parameter type-id="type-id-310" />
      <parameter type-id="type-id-324" />
      <parameter type-id="type-id-305" />
      <parameter type-id="type-id-39" />
      <parameter type-id="type-id-321" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_formats" mangled-name="bmz_formats" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_formats">
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_generate" mangled-name="bmz_generate" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_generate">
      <parameter type-id="type-id-71" />
      <parameter type-id="type-id-21" />
      <parameter type-id="type-id-21" />
      <parameter type-id="type-id-83" />
      <parameter type-id="type-id-79" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_grid_add_clearance" mangled-name="bmz_grid_add_clearance" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_add_clearance">
      <parameter type-id="type-id-53" />
      <parameter type-id="type-id-15" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_grid_cols" mangled-name="bmz_grid_cols" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_cols">
      <parameter type-id="type-id-88" />
      <return type-id="type-id-21" />
    </function-decl>
    <function-decl name="bmz_grid_cost" mangled-name="bmz_grid_cost" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_cost">
      <parameter type-id="type-id-88" />
      <parameter type-id="type-id-4" />
      <return type-id="type-id-15" />
    </function-decl>
    <function-decl name="bmz_grid_create" mangled-name="bmz_grid_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_create">
      <parameter type-id="type-id-21" />
      <parameter type-id="type-id-21" />
      <parameter type-id="type-id-95" />
      <parameter type-id="type-id-93" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_grid_destroy" mangled-name="bmz_grid_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_destroy">
      <parameter type-id="type-id-53" />
      <return type-id="type-id-85" />
    </function-decl>
    <function-decl name="bmz_grid_has_costs" mangled-name="bmz_grid_has_costs" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_has_costs">
      <parameter type-id="type-id-88" />
      <return type-id="type-id-10" />
    </function-decl>
    <function-decl name="bmz_grid_is_wall" mangled-name="bmz_grid_is_wall" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_is_wall">
      <parameter type-id="type-id-88" />
      <parameter type-id="type-id-4" />
      <return type-id="type-id-10" />
    </function-decl>
    <function-decl name="bmz_grid_rows" mangled-name="bmz_grid_rows" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_rows">
      <parameter type-id="type-id-88" />
      <return type-id="type-id-21" />
    </function-decl>
    <function-decl name="bmz_grid_set_cost" mangled-name="bmz_grid_set_cost" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_set_cost">
      <parameter type-id="type-id-53" />
      <parameter type-id="type-id-4" />
      <parameter type-id="type-id-15" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_grid_set_wall" mangled-name="bmz_grid_set_wall" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_set_wall">
      <parameter type-id="type-id-53" />
      <parameter type-id="type-id-4" />
      <parameter type-id="type-id-10" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_grid_walls" mangled-name="bmz_grid_walls" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_grid_walls">
      <parameter type-id="type-id-88" />
      <parameter type-id="type-id-30" />
      <return type-id="type-id-85" />
    </function-decl>
    <function-decl name="bmz_index_bytes" mangled-name="bmz_index_bytes" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_bytes">
      <parameter type-id="type-id-122" />
      <return type-id="type-id-42" />
    </function-decl>
    <function-decl name="bmz_index_create" mangled-name="bmz_index_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_create">
      <parameter type-id="type-id-88" />
      <parameter type-id="type-id-124" />
      <parameter type-id="type-id-120" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_index_destroy" mangled-name="bmz_index_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_destroy">
      <parameter type-id="type-id-119" />
      <return type-id="type-id-85" />
    </function-decl>
    <function-decl name="bmz_index_is_stale" mangled-name="bmz_index_is_stale" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_index_is_stale">
      <parameter type-id="type-id-122" />
      <return type-id="type-id-10" />
    </function-decl>
    <function-decl name="bmz_instruction_set" mangled-name="bmz_instruction_set" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_instruction_set">
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_maze_add_clearance" mangled-name="bmz_maze_add_clearance" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_add_clearance">
      <parameter type-id="type-id-78" />
      <parameter type-id="type-id-15" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_maze_cell_at" mangled-name="bmz_maze_cell_at" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_cell_at">
      <parameter type-id="type-id-135" />
      <parameter type-id="type-id-44" />
      <parameter type-id="type-id-28" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_maze_destroy" mangled-name="bmz_maze_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_destroy">
      <parameter type-id="type-id-78" />
      <return type-id="type-id-85" />
    </function-decl>
    <function-decl name="bmz_maze_ends" mangled-name="bmz_maze_ends" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_ends">
      <parameter type-id="type-id-78" />
      <parameter type-id="type-id-128" />
      <parameter type-id="type-id-130" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_maze_format" mangled-name="bmz_maze_format" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_format">
      <parameter type-id="type-id-135" />
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_maze_frame" mangled-name="bmz_maze_frame" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_frame">
      <parameter type-id="type-id-135" />
      <parameter type-id="type-id-132" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_maze_grid" mangled-name="bmz_maze_grid" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_grid">
      <parameter type-id="type-id-78" />
      <return type-id="type-id-53" />
    </function-decl>
    <function-decl name="bmz_maze_line" mangled-name="bmz_maze_line" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_line">
      <parameter type-id="type-id-135" />
      <return type-id="type-id-42" />
    </function-decl>
    <function-decl name="bmz_maze_load" mangled-name="bmz_maze_load" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_load">
      <parameter type-id="type-id-3" />
      <parameter type-id="type-id-204" />
      <parameter type-id="type-id-79" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_maze_notes" mangled-name="bmz_maze_notes" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_notes">
      <parameter type-id="type-id-135" />
      <return type-id="type-id-3" />
    </function-decl>
    <function-decl name="bmz_maze_point_at" mangled-name="bmz_maze_point_at" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_maze_point_at">
      <parameter type-id="type-id-135" />
      <parameter type-id="type-id-4" />
      <parameter type-id="type-id-133" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_query_reader_create" mangled-name="bmz_query_reader_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_create">
      <parameter type-id="type-id-156" />
      <parameter type-id="type-id-88" />
      <parameter type-id="type-id-154" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_query_reader_destroy" mangled-name="bmz_query_reader_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_destroy">
      <parameter type-id="type-id-153" />
      <return type-id="type-id-85" />
    </function-decl>
    <function-decl name="bmz_query_reader_next" mangled-name="bmz_query_reader_next" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_next">
      <parameter type-id="type-id-153" />
      <parameter type-id="type-id-152" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_query_reader_ready" mangled-name="bmz_query_reader_ready" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_query_reader_ready">
      <parameter type-id="type-id-153" />
      <return type-id="type-id-10" />
    </function-decl>
    <function-decl name="bmz_reader_create" mangled-name="bmz_reader_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_reader_create">
      <parameter type-id="type-id-156" />
      <parameter type-id="type-id-204" />
      <parameter type-id="type-id-196" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_reader_destroy" mangled-name="bmz_reader_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_reader_destroy">
      <parameter type-id="type-id-195" />
      <return type-id="type-id-85" />
    </function-decl>
    <function-decl name="bmz_reader_next" mangled-name="bmz_reader_next" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_reader_next">
      <parameter type-id="type-id-195" />
      <parameter type-id="type-id-79" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_reader_ready" mangled-name="bmz_reader_ready" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_reader_ready">
      <parameter type-id="type-id-206" />
      <return type-id="type-id-10" />
    </function-decl>
    <function-decl name="bmz_regions" mangled-name="bmz_regions" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_regions">
      <parameter type-id="type-id-310" />
      <parameter type-id="type-id-209" />
      <parameter type-id="type-id-327" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_solve" mangled-name="bmz_solve" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_solve">
      <parameter type-id="type-id-310" />
      <parameter type-id="type-id-324" />
      <parameter type-id="type-id-321" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_solve_batch" mangled-name="bmz_solve_batch" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_solve_batch">
      <parameter type-id="type-id-310" />
      <parameter type-id="type-id-316" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_solver_create" mangled-name="bmz_solver_create" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_solver_create">
      <parameter type-id="type-id-88" />
      <parameter type-id="type-id-329" />
      <parameter type-id="type-id-291" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_solver_destroy" mangled-name="bmz_solver_destroy" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_solver_destroy">
      <parameter type-id="type-id-310" />
      <return type-id="type-id-85" />
    </function-decl>
    <function-decl name="bmz_verify" mangled-name="bmz_verify" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_verify">
      <parameter type-id="type-id-310" />
      <parameter type-id="type-id-127" />
      <parameter type-id="type-id-25" />
      <parameter type-id="type-id-321" />
      <parameter type-id="type-id-77" />
      <return type-id="type-id-73" />
    </function-decl>
    <function-decl name="bmz_version" mangled-name="bmz_version" visibility="default" binding="global" size-in-bits="64" elf-symbol-id="bmz_version">
      <return type-id="type-id-3" />
    </function-decl>
  </abi-instr>
</abi-corpus>
