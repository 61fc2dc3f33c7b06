openapi: 3.0.3
info:
  title: Tabuleiro API
  version: '1'
  description: 'All that the site''s pages do, for programs. Get a token from `POST
    /api/v1/tokens/` and send it as `Authorization: Bearer <token>`.'
paths:
  /api/v1/accounts/:
    post:
      operationId: accounts_create
      description: |-
        Names that differ only by case or look-alike letters are one name.

        403: `signup_closed`. 409, with `invite`: `club_full`.
      summary: Create an account
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpRequest'
            example:
              username: exemplo
              password: troque esta senha
        required: true
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/clubs/:
    get:
      operationId: clubs_list
      summary: The caller's clubs, by name
      parameters:
      - name: offset
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      tags:
      - clubs
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClubList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: clubs_create
      description: '409: `limit_reached`.'
      summary: Make a club, owned by the caller
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClubRequest'
            example:
              name: 7º B
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/clubs/{id}/:
    get:
      operationId: clubs_retrieve
      summary: One of the caller's clubs
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: clubs_partial_update
      description: 403 unless the caller owns it.
      summary: Rename the club, or hand it over
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedClubChangeRequest'
            example:
              name: 8º B
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: clubs_destroy
      description: 403 unless the caller owns it.
      summary: Delete the club and its challenges
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/clubs/{id}/members/{username}/:
    delete:
      operationId: clubs_members_destroy
      description: When the owner leaves, the longest-standing member takes over;
        with none, the club ends.
      summary: Leave, or as the owner remove a member
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - clubs
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/clubs/{id}/replace-invite/:
    post:
      operationId: clubs_replace_invite_create
      description: 403 unless the caller owns the club.
      summary: End the invitation, and make another
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/clubs/join/:
    post:
      operationId: clubs_join_create
      description: |-
        Members see each other's results, whatever `on_leaderboards` says.

        404 for a wrong or replaced one. 409: `club_full`, `limit_reached`.

        In the example, put a real one in place of `<invite code>`.
      summary: Join by an invitation
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubInviteRequest'
            example:
              invite: <invite code>
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/:
    get:
      operationId: extratores_maps_list
      summary: The public maps and one's own
      parameters:
      - name: offset
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMapSummaryList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: extratores_maps_create
      description: '409: `limit_reached`.'
      summary: Make a private map
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MapInputRequest'
            example:
              name: Vale
              width: 64
              height: 64
              surface_metal: 3
              deposits:
              - x: 6
                y: 7
                width: 3
                height: 3
                metal: 112
              starts:
              - number: 1
                x: 8
                y: 12
              - number: 2
                x: 55
                y: 51
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Map'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/:
    get:
      operationId: extratores_maps_retrieve
      summary: A map with its deposits, and an `ETag`
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Map'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: extratores_maps_partial_update
      description: '409: `map_in_use` if a placement would be off it; `limit_reached`.'
      summary: Edit one's own map
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The map''s `ETag`. If it is out of date: 412 `changed_meanwhile`.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMapInputRequest'
            example:
              name: Vale Fundo
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Map'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: extratores_maps_destroy
      description: |-
        409: `map_in_use` by another's plan.

        A guest may delete the maps that it imported, and gets a 401 for any other.
      summary: Delete one's own map with one's plans on it
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/copy/:
    post:
      operationId: extratores_maps_copy_create
      description: '409: `limit_reached`.'
      summary: A private copy of a map, with its heights and starts
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MapCopyRequest'
            example:
              name: Meu Vale
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Map'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/deposits/:
    get:
      operationId: extratores_maps_deposits_retrieve
      summary: The deposits as a CSV file
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: extratores_maps_deposits_create
      description: |-
        409: `limit_reached`.

        To try it, save this as a file:

        ```
        x,y,width,height,metal
        6,7,3,3,112
        ```
      summary: Replace the deposits of one's own map with a CSV file's
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: 'The map''s `ETag`. If it is out of date: 412 `changed_meanwhile`.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/DepositsFileRequest'
            example:
              file: |
                x,y,width,height,metal
                6,7,3,3,112
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Map'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/draft-fairness/:
    post:
      operationId: extratores_maps_draft_fairness_create
      description: It stores nothing. 429 when too many jobs are running.
      summary: The fairness that one's own map would have after an edit, with every
        start alone
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MapDraftRequest'
            example:
              starts:
              - number: 1
                x: 0
                y: 0
              - number: 2
                x: 7
                y: 7
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fairness'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/export/:
    get:
      operationId: extratores_maps_export_retrieve
      summary: The whole map as a JSON file, which `maps/import/` reads back
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/fairness/:
    get:
      operationId: extratores_maps_fairness_retrieve
      description: 429 when too many jobs are running.
      summary: Each team's spots, by walking distance
      parameters:
      - in: query
        name: horizon_seconds
        schema:
          type: integer
          maximum: 21600
          minimum: 1
          default: 600
        description: A spot must repay its extractor within this time.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: side
        schema:
          enum:
          - arm
          - core
          type: string
          x-spec-enum-id: 8db18592e74027e9
          default: arm
          minLength: 1
        description: |-
          Whose extractors and commander count.

          * `arm` - arm
          * `core` - core
      - in: query
        name: teams
        schema:
          type: string
          maxLength: 1000
        description: 'The starts in play: `1,2`, or `1-3,2-4` for 1 with 3 against
          2 with 4. By default all play, each alone.'
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fairness'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/income/:
    get:
      operationId: extratores_maps_income_retrieve
      summary: What an extractor would earn with its top-left cell at `x`, `y`, on
        any terrain
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: type
        schema:
          type: string
          minLength: 1
        required: true
        example: armmex
      - in: query
        name: x
        schema:
          type: integer
          minimum: 0
        required: true
        example: 6
      - in: query
        name: y
        schema:
          type: integer
          minimum: 0
        required: true
        example: 7
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Income'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/opening/:
    post:
      operationId: extratores_maps_opening_create
      description: |-
        A step that cannot be built is a 400 under `steps`, such as `[0]: ...` for the first.
        429 when too many jobs are running.
      summary: The best build order found within 3 seconds, or the given one played
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpeningInputRequest'
            example:
              start: 1
              side: arm
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Opening'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/optimise/:
    post:
      operationId: extratores_maps_optimise_create
      description: 429 when too many jobs are running.
      summary: The best placement, within 10 seconds
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OptimiseInputRequest'
            example:
              extractors:
                armmex: 4
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestPlacement'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/relief/:
    get:
      operationId: extratores_maps_relief_retrieve
      description: 404 for a map that has none.
      summary: A map's heights and obstacles, which never change
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Relief'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/report/:
    get:
      operationId: extratores_maps_report_retrieve
      description: To count spots or compare starts, use `fairness/`. 429 when too
        many jobs are running.
      summary: Each deposit with an extractor and with a Moho
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: large
        schema:
          type: string
          minLength: 1
        description: By default, the first of the largest types.
      - in: query
        name: small
        schema:
          type: string
          minLength: 1
        description: By default, the first of the smallest types.
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/{id}/site/:
    get:
      operationId: extratores_maps_site_retrieve
      summary: Whether the game would build an extractor with its top-left cell at
        `x`, `y`
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: type
        schema:
          type: string
          minLength: 1
        required: true
        example: armmex
      - in: query
        name: x
        schema:
          type: integer
          minimum: 0
        required: true
        example: 6
      - in: query
        name: y
        schema:
          type: integer
          minimum: 0
        required: true
        example: 7
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Site'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/maps/import/:
    post:
      operationId: extratores_maps_import_create
      description: |-
        409: `limit_reached`. 413 past 256 MB, or 32 MB from a guest. 429 when too many jobs are
        running.

        To try it, save this as a file:

        ```
        {"version": 1, "name": "Vale", "width": 64, "height": 64, "surface_metal": 3, "deposits": []}
        ```
      summary: Import the game's files as private maps, all or none
      tags:
      - extratores
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportInputRequest'
            example:
              file: '{"version": 1, "name": "Vale", "width": 64, "height": 64, "surface_metal":
                3, "deposits": []}'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/:
    get:
      operationId: extratores_plans_list
      summary: One's plans, newest first
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: query
        name: map
        schema:
          type: string
          format: uuid
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlanList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: extratores_plans_create
      description: |-
        409: `limit_reached`, `overlap`, `terrain`.

        In the example, put a real one in place of `<map id>`.
      summary: Start a plan on a public map or one's own, with all of its `placements`
        or not at all
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlanRequest'
            example:
              map: <map id>
              name: Abertura
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{id}/:
    get:
      operationId: extratores_plans_retrieve
      summary: A plan, with its placements in the order in which they pay for energy
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: extratores_plans_partial_update
      summary: Rename a plan, or change who plays it
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlanInputRequest'
            example:
              name: Expansão
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: extratores_plans_destroy
      summary: Delete a plan with its placements
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{id}/export/:
    get:
      operationId: extratores_plans_export_retrieve
      summary: The placements as CSV, for a spreadsheet in the caller's language
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{id}/share/:
    post:
      operationId: extratores_plans_share_create
      summary: Give the plan a `share_url`, at which anyone can read it and its map
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: extratores_plans_share_destroy
      description: Sharing again makes another.
      summary: End the plan's link for good
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{id}/simulate/:
    post:
      operationId: extratores_plans_simulate_create
      description: Nothing is stored.
      summary: Run the plan second by second on a supply of energy
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SimulationInputRequest'
            example:
              seconds: 60
              energy_income: 20
              energy_capacity: 1000
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Simulation'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{plan_id}/placements/:
    post:
      operationId: extratores_plans_placements_create
      description: '409: `overlap`, `terrain`, `limit_reached`.'
      summary: Place an extractor, fixing its income
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: plan_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlacementInputRequest'
            example:
              type: armmex
              x: 6
              y: 7
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Placement'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{plan_id}/placements/{id}/:
    delete:
      operationId: extratores_plans_placements_destroy
      summary: Take an extractor off the plan
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: plan_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{plan_id}/placements/{id}/place-again/:
    post:
      operationId: extratores_plans_placements_place_again_create
      description: '409: `overlap`, `terrain`.'
      summary: Swap a placement for a new one, at today's values
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: plan_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Placement'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{plan_id}/placements/{id}/snapshot/:
    get:
      operationId: extratores_plans_placements_snapshot_retrieve
      summary: What `restore/` needs to bring this placement back after it is removed
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: plan_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Snapshot'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{plan_id}/placements/batch/:
    post:
      operationId: extratores_plans_placements_batch_create
      description: '409: `overlap`, `terrain`, `limit_reached`.'
      summary: Place all of these in order, or none
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: plan_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            example:
              placements:
              - type: armmex
                x: 14
                y: 4
              - type: armmex
                x: 5
                y: 16
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/{plan_id}/placements/restore/:
    post:
      operationId: extratores_plans_placements_restore_create
      description: |-
        409: `overlap`, `limit_reached`.

        In the example, put a real one in place of `<snapshot text>`.
      summary: Bring a placement back with its id, figures and turn
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: plan_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestoreRequest'
            example:
              snapshot: <snapshot text>
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Placement'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/plans/summaries/:
    get:
      operationId: extratores_plans_summaries_list
      summary: 'One''s plans without their placements, newest first: far lighter than
        the full list'
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: query
        name: map
        schema:
          type: string
          format: uuid
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlanSummaryList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/shared-plans/{token}/:
    get:
      operationId: extratores_shared_plans_retrieve
      summary: A shared plan as it is now, with its map, for anyone who has the link
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedPlan'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/shared-plans/{token}/opening/:
    post:
      operationId: extratores_shared_plans_opening_create
      summary: As a map's `opening/`, on the map of a shared plan, for anyone who
        has the link
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      tags:
      - extratores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpeningInputRequest'
            example:
              start: 1
              side: arm
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Opening'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/extratores/types/:
    get:
      operationId: extratores_types_list
      summary: The kinds of extractor
      parameters:
      - name: offset
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      tags:
      - extratores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedExtractorTypeList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leaderboards/:
    get:
      operationId: leaderboards_list
      description: A retired one still answers by its slug.
      summary: The boards in play
      parameters:
      - name: offset
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      tags:
      - leaderboards
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBoardList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/leaderboards/{slug}/:
    get:
      operationId: leaderboards_retrieve
      summary: A board for one period, with the caller's own row as `me`
      parameters:
      - in: query
        name: club
        schema:
          type: string
          format: uuid
        description: 'One of the caller''s clubs: its members, ranked among themselves.'
      - in: query
        name: date
        schema:
          type: string
          format: date
        description: Any day of the period. Today by default.
      - in: query
        name: offset
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
        description: Follow `next` rather than set it.
      - in: query
        name: period
        schema:
          enum:
          - day
          - week
          - all
          type: string
          x-spec-enum-id: 2c08354654d8cb18
          default: all
          minLength: 1
        description: |-
          * `day` - day
          * `week` - week
          * `all` - all
      - in: query
        name: players
        schema:
          enum:
          - all
          - people
          - bots
          type: string
          x-spec-enum-id: 171f71e09edb2079
          default: all
          minLength: 1
        description: |-
          `all` is without declared bots; `people` is also without rows tagged `api`.

          * `all` - all
          * `people` - people
          * `bots` - bots
      - in: path
        name: slug
        schema:
          type: string
        required: true
        example: minas-multiplier
      tags:
      - leaderboards
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/:
    get:
      operationId: me_retrieve
      summary: The caller's account
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: me_partial_update
      summary: Leave the leaderboards, return to them with every score kept, or declare
        a bot
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSettingsRequest'
            example:
              on_leaderboards: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/close/:
    post:
      operationId: me_close_create
      description: '409: `last_superuser`.'
      summary: Delete the caller's account and all of its data, for good
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CloseAccountRequest'
            example:
              password: troque esta senha
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/export/:
    get:
      operationId: me_export_retrieve
      summary: All of the caller's data, without the secrets of anything still in
        play
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/commitment/:
    get:
      operationId: minas_commitment_retrieve
      summary: The hash of the seed that your next round will be drawn from
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Commitment'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/lab/outcomes/:
    get:
      operationId: minas_lab_outcomes_retrieve
      description: |-
        400 when a pick is not allowed.

        The wallet is taken to start with no remainder, and to cover every stake.
      summary: Every result of repeating a sequence, with its chance
      parameters:
      - in: query
        name: cells
        schema:
          type: string
          minLength: 1
        description: 'The picks in order, separated by commas: `4,7,9`.'
        required: true
        example: '2'
      - in: query
        name: mines
        schema:
          enum:
          - 3
          - 4
          - 5
          type: integer
          x-spec-enum-id: 580646ca14aec8f3
        description: |-
          * `3` - 3
          * `4` - 4
          * `5` - 5
        required: true
        example: 3
      - in: query
        name: rounds
        schema:
          type: integer
          maximum: 200
          minimum: 1
        required: true
        example: 10
      - in: query
        name: stake
        schema:
          enum:
          - 10
          - 20
          - 50
          - 100
          type: integer
          x-spec-enum-id: 99e2aa82a0955d63
        description: |-
          * `10` - 10
          * `20` - 20
          * `50` - 50
          * `100` - 100
        required: true
        example: 20
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/lab/strategy/:
    get:
      operationId: minas_lab_strategy_retrieve
      description: No strategy returns over 97% on average.
      summary: The cells likeliest to reach a multiplier
      parameters:
      - in: query
        name: mines
        schema:
          enum:
          - 3
          - 4
          - 5
          type: integer
          x-spec-enum-id: 580646ca14aec8f3
        description: |-
          * `3` - 3
          * `4` - 4
          * `5` - 5
        required: true
        example: 3
      - in: query
        name: target
        schema:
          type: string
          minLength: 1
          maxLength: 40
        description: 'The least multiplier wanted: `1.5`, `1,5` or `3/2`. No thousands
          separator.'
        required: true
        example: '2'
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/ledger/:
    get:
      operationId: minas_ledger_list
      summary: Every change of your balance, newest first
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLedgerEntryList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/odds/:
    get:
      operationId: minas_odds_retrieve
      description: 400 when no layout fits them.
      summary: Each cell's exact chance after the given safe cells
      parameters:
      - in: query
        name: mines
        schema:
          enum:
          - 3
          - 4
          - 5
          type: integer
          x-spec-enum-id: 580646ca14aec8f3
        description: |-
          * `3` - 3
          * `4` - 4
          * `5` - 5
        required: true
        example: 3
      - in: query
        name: revealed
        schema:
          type: string
        description: 'Safe cells, separated by commas: `4,7`.'
        example: '4'
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/rounds/:
    get:
      operationId: minas_rounds_list
      summary: Your rounds, newest first
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: query
        name: status
        schema:
          enum:
          - active
          - cashed_out
          - lost
          - abandoned
          type: string
          x-spec-enum-id: 132bd2cd47ad1edf
          minLength: 1
        description: |-
          * `active` - active
          * `cashed_out` - cashed_out
          * `lost` - lost
          * `abandoned` - abandoned
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRoundList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: minas_rounds_create
      description: '409: `round_active`, `insufficient_balance`.'
      summary: Take the stake and draw the mines
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      tags:
      - minas
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
            example:
              stake: 20
              mines: 3
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartedRound'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/rounds/{id}/:
    get:
      operationId: minas_rounds_retrieve
      summary: One of your rounds
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/rounds/{id}/abandon/:
    post:
      operationId: minas_rounds_abandon_create
      description: '409: `round_over`.'
      summary: Give the round up, and its stake with it
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/rounds/{id}/cash-out/:
    post:
      operationId: minas_rounds_cash_out_create
      description: '409: `nothing_revealed`, `round_over`.'
      summary: Take the return, which is paid only once
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/rounds/{id}/reveal/:
    post:
      operationId: minas_rounds_reveal_create
      description: 'The round may end by it. 409: `cell_not_allowed`, `round_over`.'
      summary: Pick a cell
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - minas
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevealRequest'
            example:
              random: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/statistics/:
    get:
      operationId: minas_statistics_retrieve
      summary: Exact totals of your ended rounds, ranked or not
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/wallet/:
    get:
      operationId: minas_wallet_retrieve
      summary: Your coins
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/minas/wallet/restore/:
    post:
      operationId: minas_wallet_restore_create
      description: '409: `restore_not_allowed`, in mid-round too.'
      summary: Set a balance below 10 to 1,000
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      tags:
      - minas
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/players/{username}/:
    get:
      operationId: players_retrieve
      description: 404 for one who opted out or is banned.
      summary: What the boards tell of one player
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/analyse/:
    post:
      operationId: sudoku_analyse_create
      description: '409: `puzzle_in_play`.'
      summary: Count a puzzle's solutions and rate it, without showing any
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PuzzleTextRequest'
            example:
              puzzle: 080160020102800603090203850000000094400618005730000000078402010201006509060081070
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/challenges/:
    post:
      operationId: sudoku_challenges_create
      description: |-
        Its host is not entered until they join, or by the `game` given.

        403 for a `game` with a `club` that the caller does not own.
        409: `no_puzzle`, `game_not_solved`, `puzzle_in_play`, `name_taken`.
      summary: Make a challenge
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SudokuNewChallengeRequest'
            example:
              preset: facil
              title: Friday’s race
              live: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuChallenge'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/challenges/{id}/:
    get:
      operationId: sudoku_challenges_retrieve
      description: Ask about once a second, and send that in `If-None-Match`.
      summary: The table, with an `ETag`
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: The last answer's `ETag`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuChallenge'
          description: ''
        '304':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/challenges/{id}/close/:
    post:
      operationId: sudoku_challenges_close_create
      description: Open games go on, outside it. 403 unless the host.
      summary: Make the table final
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuChallenge'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/challenges/{id}/entries/{entry_id}/:
    delete:
      operationId: sudoku_challenges_entries_destroy
      description: 403 unless the host.
      summary: Take an entry out of the table
      parameters:
      - in: path
        name: entry_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/challenges/{id}/join/:
    post:
      operationId: sudoku_challenges_join_create
      description: |-
        Unless it is live, this starts the caller's clock.

        409: `challenge_closed`, `challenge_full`, `name_taken`, `entry_removed`.
      summary: Enter it, once
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SudokuJoinRequest'
            example:
              name: Bia
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuChallenge'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/challenges/{id}/rematch/:
    post:
      operationId: sudoku_challenges_rematch_create
      description: |-
        The first to ask makes it, and hosts it.

        409: `no_puzzle`.
      summary: The next challenge, with the same settings
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuChallenge'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuChallenge'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/challenges/{id}/start/:
    post:
      operationId: sudoku_challenges_start_create
      description: '403 unless the host. 409: `challenge_closed`.'
      summary: Begin the count-down of three seconds
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuChallenge'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/exercises/:
    post:
      operationId: sudoku_exercises_create
      summary: Get a fresh position in which a technique is the easiest thing that
        works
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewExerciseRequest'
            example:
              technique: pointing
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuExercise'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/exercises/{id}/answer/:
    post:
      operationId: sudoku_exercises_answer_create
      description: Any instance on the board will do. Only the first answer goes on
        the player's record.
      summary: Say what the technique places, or one or more candidates that it removes
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExerciseAnswerRequest'
            example:
              removals:
              - cell: 1
                value: 5
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Marking'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/games/:
    get:
      operationId: sudoku_games_list
      summary: The caller's games, newest first
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: query
        name: status
        schema:
          enum:
          - active
          - paused
          - solved
          - abandoned
          type: string
          x-spec-enum-id: b987ed4e86b49aca
          minLength: 1
        description: |-
          * `active` - active
          * `paused` - paused
          * `solved` - solved
          * `abandoned` - abandoned
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSudokuGameList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: sudoku_games_create
      description: |-
        Today's daily needs a sign-in, and asking for it again gives the same game, with 200.
        409: `no_puzzle`, `puzzle_in_play`.
      summary: Start a game, and its clock
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SudokuStartRequest'
            example:
              puzzle: 080160020102800603090203850000000094400618005730000000078402010201006509060081070
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuGame'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuGame'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/games/{id}/:
    get:
      operationId: sudoku_games_retrieve
      summary: One of the caller's games
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuGame'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/games/{id}/abandon/:
    post:
      operationId: sudoku_games_abandon_create
      description: '409: `game_over`.'
      summary: End the game without a score
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuGame'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/games/{id}/hints/:
    post:
      operationId: sudoku_games_hints_create
      description: '409: `game_paused`, `game_over`; `board_changed` if a move overtook
        a `step`.'
      summary: Buy a hint; on the same digits again it is free
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintRequest'
            example:
              kind: step
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purchase'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/games/{id}/moves/:
    post:
      operationId: sudoku_games_moves_create
      description: |-
        Those that say what they replaced are merged.

        409: `given_cell`, `game_paused`, `game_over`.
      summary: Apply all of the moves, or none
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MovesRequest'
            example:
              moves:
              - cell: 1
                notes:
                - 2
                - 7
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuGame'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/games/{id}/pause/:
    post:
      operationId: sudoku_games_pause_create
      description: '409: `game_over`, `pause_not_allowed`; with `moves`, also `given_cell`.'
      summary: Stop the clock and hide the board
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PauseRequest'
            example: {}
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuGame'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/games/{id}/resume/:
    post:
      operationId: sudoku_games_resume_create
      description: '409: `game_over`.'
      summary: Show the board and start the clock again
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuGame'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/games/{id}/watch/:
    post:
      operationId: sudoku_games_watch_create
      description: '409: `game_over`.'
      summary: Say that a page shows the game, for five minutes, or no longer does
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: A retry with the same key gets the first answer, and does no
          work.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sudoku
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WatchRequest'
            example:
              viewer: tab1
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuGame'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/offline-puzzles/:
    get:
      operationId: sudoku_offline_puzzles_retrieve
      description: No ranked game is ever played on one.
      summary: Three puzzles of each difficulty, with their solutions, to play without
        a connection
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OfflinePuzzles'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/presets/:
    get:
      operationId: sudoku_presets_list
      description: Costs are in points.
      summary: The difficulties on offer, in order
      parameters:
      - name: offset
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPresetList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/streak/:
    get:
      operationId: sudoku_streak_retrieve
      summary: The caller's run of daily puzzles
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuStreak'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sudoku/techniques/:
    get:
      operationId: sudoku_techniques_list
      summary: Every technique, family by family, from first steps up
      parameters:
      - name: offset
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      tags:
      - sudoku
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTechniqueList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tokens/:
    get:
      operationId: tokens_list
      summary: The caller's tokens, newest first, without their secrets
      parameters:
      - name: offset
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      tags:
      - tokens
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTokenList'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: tokens_create
      description: |-
        Wrong ones get 401.

        409: `too_many_tokens`.
      summary: Trade a username and password for a token
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignInRequest'
            example:
              username: exemplo
              password: troque esta senha
              name: my script
        required: true
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
          description: ''
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tokens/{id}/:
    delete:
      operationId: tokens_destroy
      summary: Revoke a token
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tokens
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          description: 'Refused: `code` says why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    Account:
      type: object
      properties:
        username:
          type: string
        email:
          type: string
          description: Empty when none was given.
        on_leaderboards:
          type: boolean
        bot:
          type: boolean
      required:
      - bot
      - email
      - on_leaderboards
      - username
    Advice:
      type: object
      properties:
        target:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: As it was read.
        best:
          allOf:
          - $ref: '#/components/schemas/Strategy'
          nullable: true
          description: Null when the target is out of reach.
        highest:
          allOf:
          - $ref: '#/components/schemas/Strategy'
          description: The highest multiplier that these mines can pay.
      required:
      - best
      - highest
      - target
    Analysis:
      type: object
      properties:
        puzzle:
          type: string
          description: 'As we read it: 81 digits, with 0 for a blank.'
        solutions:
          type: integer
          description: 0, 1, or 2 for several.
        rating:
          type: number
          format: double
          nullable: true
        techniques:
          type: array
          items:
            type: string
      required:
      - puzzle
      - rating
      - solutions
      - techniques
    AnswerMarkRequest:
      type: object
      properties:
        cell:
          type: integer
          maximum: 81
          minimum: 1
        value:
          type: integer
          maximum: 9
          minimum: 1
      required:
      - cell
      - value
    BatchRequest:
      type: object
      properties:
        placements:
          type: array
          items:
            $ref: '#/components/schemas/PlacementInputRequest'
      required:
      - placements
    BestPlacement:
      type: object
      properties:
        placements:
          type: array
          items:
            $ref: '#/components/schemas/Placed'
          description: The new ones, richest first.
        income:
          type: string
          format: decimal
          example: '1.017'
          description: Of the new placements alone.
        upper_bound:
          type: string
          format: decimal
          example: '1.017'
          description: The best placement earns no more.
        optimal:
          type: boolean
          description: With a horizon, it refers to `net`.
        net:
          type: string
          format: decimal
          example: '1.017'
          description: 'Only with a horizon: horizon × income − metal cost.'
        net_bound:
          type: string
          format: decimal
          example: '1.017'
          description: 'Only with a horizon: no placement nets more.'
      required:
      - income
      - optimal
      - placements
      - upper_bound
    Board:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
      required:
      - name
      - slug
    CellOdds:
      type: object
      properties:
        cell:
          type: integer
        revealed:
          type: boolean
        chance:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: Of being safe.
        percent:
          type: string
          description: The chance with one decimal, such as `75.7`.
        multiplier:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          nullable: true
          description: After a safe reveal; null if open or a mine.
        allowed:
          type: boolean
      required:
      - allowed
      - cell
      - chance
      - multiplier
      - percent
      - revealed
    CloseAccountRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
      required:
      - password
    Club:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        owner:
          type: string
        members:
          type: array
          items:
            type: string
          description: Usernames, longest-standing first.
        invite:
          type: string
          description: For the owner only.
        invite_url:
          type: string
          format: uri
          description: For the owner only.
      required:
      - id
      - members
      - name
      - owner
    ClubInviteRequest:
      type: object
      properties:
        invite:
          type: string
          minLength: 1
          description: The code, or the whole link.
          maxLength: 500
      required:
      - invite
    Commitment:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the next round's server seed.
      required:
      - commitment
    DepositsFileRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: 'CSV: x, y, width, height, metal.'
      required:
      - file
    Duel:
      type: object
      properties:
        starts:
          type: array
          items:
            type: integer
        incomes:
          type: array
          items:
            type: string
            format: decimal
            example: '1.017'
        gap:
          type: string
          format: decimal
          example: '1.017'
        verdict:
          enum:
          - fair
          - uneven
          - unfair
          type: string
          description: |-
            * `fair` - fair
            * `uneven` - uneven
            * `unfair` - unfair
          x-spec-enum-id: 2806e6b238be277a
        distance:
          type: string
          format: decimal
          example: '1.017'
          nullable: true
          description: Cells to walk between the two, if one can.
      required:
      - distance
      - gap
      - incomes
      - starts
      - verdict
    ExerciseAnswerRequest:
      type: object
      description: Exactly one of the two.
      properties:
        removals:
          type: array
          items:
            $ref: '#/components/schemas/AnswerMarkRequest'
          description: An empty list gives up.
          maxItems: 729
        placement:
          $ref: '#/components/schemas/AnswerMarkRequest'
    Export:
      type: object
      properties:
        version:
          type: integer
        exported_at:
          type: string
          format: date-time
        account:
          type: object
          additionalProperties: {}
        tokens:
          type: array
          items:
            type: object
            additionalProperties: {}
        standings:
          type: array
          items:
            type: object
            additionalProperties: {}
        clubs:
          type: array
          items:
            type: object
            additionalProperties: {}
        reports:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: The caller's own.
        games:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {}
          description: By the game's slug.
      required:
      - account
      - clubs
      - exported_at
      - games
      - reports
      - standings
      - tokens
      - version
    ExtractorType:
      type: object
      properties:
        slug:
          type: string
          title: Unit code
          description: Its name in the API, such as armmex.
          maxLength: 50
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
        size:
          type: integer
          maximum: 16
          minimum: 1
          title: Footprint
          description: The side of its square, in cells.
        rate:
          type: string
          format: decimal
          example: '1.017'
        energy:
          type: integer
          maximum: 1000000
          minimum: 0
          title: Energy per second
          description: What it needs to keep running.
        metal_cost:
          type: integer
          maximum: 1000000
          minimum: 0
          description: What it takes to build, which sets its payback time.
        energy_cost:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
          description: The energy that it takes to build. Empty keeps it out of openings.
        build_time:
          type: integer
          maximum: 1000000
          minimum: 1
          nullable: true
          description: 'As in the unit''s file: seconds × the builder''s work rate.'
        dish_factor:
          type: integer
          minimum: 0
          description: The dish makes sum × factor ÷ 65,536 turns a second.
        min_water_depth:
          type: integer
          minimum: 0
          nullable: true
          title: Least water depth
          description: Empty for no limit.
        max_water_depth:
          type: integer
          minimum: 0
          nullable: true
          title: Greatest water depth
          description: Empty for no limit.
        max_slope:
          type: integer
          minimum: 0
          nullable: true
          title: Greatest slope
          description: The most by which its corners may differ in height. Empty for
            no limit.
      required:
      - energy
      - metal_cost
      - name
      - rate
      - size
      - slug
    Fairness:
      type: object
      properties:
        shares:
          type: array
          items:
            $ref: '#/components/schemas/TeamShare'
          description: One for each team, in the order asked.
        verdict:
          enum:
          - fair
          - uneven
          - unfair
          - null
          type: string
          x-spec-enum-id: 2806e6b238be277a
          nullable: true
          description: |-
            Null with fewer than two teams.

            * `fair` - fair
            * `uneven` - uneven
            * `unfair` - unfair
        gap:
          type: string
          format: decimal
          example: '1.017'
          nullable: true
          description: 1 − poorest ÷ richest, rounded up to four places.
        contested:
          allOf:
          - $ref: '#/components/schemas/Tally'
          description: As near to two teams.
        unreachable:
          allOf:
          - $ref: '#/components/schemas/Tally'
          description: Where no commander in play can walk.
        spots:
          type: array
          items:
            $ref: '#/components/schemas/OwnedSpot'
          description: Richest first. Empty with `by_ground`.
        duels:
          type: array
          items:
            $ref: '#/components/schemas/Duel'
          description: The ten fairest pairs of all the map's starts.
        ground:
          allOf:
          - $ref: '#/components/schemas/Territory'
          description: Who reaches each part of the map first.
        horizon_seconds:
          type: integer
        bare_ground_repays:
          type: boolean
        by_ground:
          type: boolean
          description: 'Teams are compared by their cells: bare ground repays, or
            spots are too many.'
        optimal:
          type: boolean
          description: The spots are proven to be the best placement.
      required:
      - bare_ground_repays
      - by_ground
      - contested
      - duels
      - gap
      - ground
      - horizon_seconds
      - optimal
      - shares
      - spots
      - unreachable
      - verdict
    Forecast:
      type: object
      properties:
        strategy:
          allOf:
          - $ref: '#/components/schemas/Strategy'
          description: The cells that a round would play.
        unplayed:
          type: array
          items:
            type: integer
          description: The cells after an automatic cash-out.
        chance_ahead:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: Of a profit above zero.
        expected_profit:
          type: string
          pattern: ^-?\d+(/\d+)?$
          example: -35/37
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/Outcome'
      required:
      - chance_ahead
      - expected_profit
      - outcomes
      - strategy
      - unplayed
    HintRequest:
      type: object
      properties:
        kind:
          enum:
          - errors
          - missing
          - step
          type: string
          description: |-
            * `errors` - errors
            * `missing` - missing
            * `step` - step
          x-spec-enum-id: 2594f68a9d60a99b
      required:
      - kind
    HintsHeld:
      type: object
      description: What the hints bought so far still show, and what the next would
        cost.
      properties:
        wrong_cells:
          type: array
          items:
            type: integer
          description: Marked wrong, and unchanged since.
        board_before_mistake:
          type: string
          nullable: true
          description: Less `wrong_cells`, and the digits since the first of them.
        missing:
          type: object
          additionalProperties:
            type: integer
          nullable: true
          description: The last counts bought.
        missing_is_stale:
          type: boolean
          description: The board has changed since then.
        step:
          allOf:
          - $ref: '#/components/schemas/StepHint'
          nullable: true
          description: The last step bought.
        step_is_stale:
          type: boolean
          description: The board has changed since then.
        costs:
          type: object
          additionalProperties:
            type: integer
          description: By kind, in points.
        free:
          type: array
          items:
            enum:
            - errors
            - missing
            - step
            type: string
            description: |-
              * `errors` - errors
              * `missing` - missing
              * `step` - step
            x-spec-enum-id: 2594f68a9d60a99b
          description: Already bought on this board.
      required:
      - board_before_mistake
      - costs
      - free
      - missing
      - missing_is_stale
      - step
      - step_is_stale
      - wrong_cells
    Import:
      type: object
      properties:
        maps:
          type: array
          items:
            $ref: '#/components/schemas/Map'
        warnings:
          type: array
          items:
            type: string
      required:
      - maps
      - warnings
    ImportInputRequest:
      type: object
      properties:
        file:
          type: array
          items:
            type: string
            format: binary
          description: Archives, a .tnt with its .ota, a .zip of these, or a map exported
            as JSON.
      required:
      - file
    Income:
      type: object
      properties:
        sum:
          type: integer
        income:
          type: string
          format: decimal
          example: '1.017'
        energy:
          type: integer
        payback_seconds:
          type: integer
      required:
      - energy
      - income
      - payback_seconds
      - sum
    LedgerEntry:
      type: object
      properties:
        kind:
          enum:
          - opening
          - stake
          - payout
          - restore
          - adjustment
          type: string
          description: |-
            * `opening` - opening
            * `stake` - stake
            * `payout` - payout
            * `restore` - restore
            * `adjustment` - adjustment
          x-spec-enum-id: 5db05eedec66e58d
        amount:
          type: integer
          description: Negative when coins were taken.
        balance_after:
          type: integer
        round:
          type: string
          format: uuid
          nullable: true
          description: For a stake or a payout.
        reason:
          type: string
          description: What staff wrote, if they did.
        created_at:
          type: string
          format: date-time
      required:
      - amount
      - balance_after
      - created_at
      - kind
      - reason
      - round
    Map:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
        width:
          type: integer
          maximum: 2048
          minimum: 1
          description: In cells of 16 game units.
        height:
          type: integer
          maximum: 2048
          minimum: 1
          description: In cells of 16 game units.
        surface_metal:
          type: integer
          maximum: 255
          minimum: 0
          description: From 0 to 255, in every cell outside a deposit.
        public:
          type: boolean
        has_relief:
          type: boolean
          description: With heights, the game's limits apply.
        sea_level:
          type: integer
          readOnly: true
          nullable: true
        starts:
          type: array
          items:
            $ref: '#/components/schemas/Start'
          description: In cells.
        deposits:
          type: array
          items:
            type: object
            required:
            - x
            - y
            - width
            - height
            - metal
            properties:
              x:
                type: integer
                minimum: 0
                maximum: 2047
              y:
                type: integer
                minimum: 0
                maximum: 2047
              width:
                type: integer
                minimum: 1
                maximum: 2048
              height:
                type: integer
                minimum: 1
                maximum: 2048
              metal:
                type: integer
                minimum: 0
                maximum: 255
          description: Where two overlap, the later one stands.
      required:
      - deposits
      - has_relief
      - height
      - id
      - name
      - public
      - sea_level
      - starts
      - surface_metal
      - width
    MapCopyRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
    MapDraftRequest:
      type: object
      properties:
        surface_metal:
          type: integer
          maximum: 255
          minimum: 0
        deposits:
          type: array
          items:
            type: object
            required:
            - x
            - y
            - width
            - height
            - metal
            properties:
              x:
                type: integer
                minimum: 0
                maximum: 2047
              y:
                type: integer
                minimum: 0
                maximum: 2047
              width:
                type: integer
                minimum: 1
                maximum: 2048
              height:
                type: integer
                minimum: 1
                maximum: 2048
              metal:
                type: integer
                minimum: 0
                maximum: 255
          description: Replaces the whole list.
        starts:
          type: array
          items:
            $ref: '#/components/schemas/StartInputRequest'
          description: In cells, each with a number of its own. Replaces the whole
            list.
          maxItems: 100
    MapInputRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        width:
          type: integer
          maximum: 2048
          minimum: 1
        height:
          type: integer
          maximum: 2048
          minimum: 1
        surface_metal:
          type: integer
          maximum: 255
          minimum: 0
        deposits:
          type: array
          items:
            type: object
            required:
            - x
            - y
            - width
            - height
            - metal
            properties:
              x:
                type: integer
                minimum: 0
                maximum: 2047
              y:
                type: integer
                minimum: 0
                maximum: 2047
              width:
                type: integer
                minimum: 1
                maximum: 2048
              height:
                type: integer
                minimum: 1
                maximum: 2048
              metal:
                type: integer
                minimum: 0
                maximum: 255
          description: Replaces the whole list.
        starts:
          type: array
          items:
            $ref: '#/components/schemas/StartInputRequest'
          description: In cells, each with a number of its own. Replaces the whole
            list.
          maxItems: 100
      required:
      - height
      - name
      - surface_metal
      - width
    MapSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
        width:
          type: integer
          maximum: 2048
          minimum: 1
          description: In cells of 16 game units.
        height:
          type: integer
          maximum: 2048
          minimum: 1
          description: In cells of 16 game units.
        surface_metal:
          type: integer
          maximum: 255
          minimum: 0
          description: From 0 to 255, in every cell outside a deposit.
        public:
          type: boolean
        has_relief:
          type: boolean
          description: With heights, the game's limits apply.
        sea_level:
          type: integer
          readOnly: true
          nullable: true
      required:
      - has_relief
      - height
      - id
      - name
      - public
      - sea_level
      - surface_metal
      - width
    Marking:
      type: object
      properties:
        correct:
          type: boolean
        step:
          allOf:
          - $ref: '#/components/schemas/Step'
          readOnly: true
          description: The instance that was matched, or else one to learn from.
        unproven:
          type: array
          items:
            $ref: '#/components/schemas/StepMark'
          readOnly: true
          description: What was marked, but follows from no instance.
      required:
      - correct
      - step
      - unproven
    Moment:
      type: object
      properties:
        metal:
          type: string
          format: decimal
          example: '1.017'
          description: In store, rounded down to a millionth.
        energy:
          type: string
          format: decimal
          example: '1.017'
          description: In store, rounded down to a millionth.
        extracted:
          type: string
          format: decimal
          example: '1.017'
          description: So far.
        activity:
          enum:
          - walking
          - building
          - needs_metal
          - needs_energy
          - idle
          type: string
          description: |-
            * `walking` - walking
            * `building` - building
            * `needs_metal` - needs_metal
            * `needs_energy` - needs_energy
            * `idle` - idle
          x-spec-enum-id: ae0e8fd93017e8dd
        unpaid:
          type: integer
          description: How many extractors went without energy.
      required:
      - activity
      - energy
      - extracted
      - metal
      - unpaid
    MoveRequest:
      type: object
      description: |-
        A cell, with one of `value`, `notes`, `corner_marks` and `colours`.

        With what it replaced, the move is merged.
      properties:
        cell:
          type: integer
          maximum: 81
          minimum: 1
        value:
          type: integer
          maximum: 9
          minimum: 0
          description: 0 erases.
        notes:
          type: array
          items:
            type: integer
            maximum: 9
            minimum: 1
          description: Replaces the cell's notes, which are also its centre marks.
          maxItems: 9
        corner_marks:
          type: array
          items:
            type: integer
            maximum: 9
            minimum: 1
          description: Replaces the cell's corner marks.
          maxItems: 9
        colours:
          type: array
          items:
            type: integer
            maximum: 9
            minimum: 1
          description: Replaces the cell's colours. A given may have them too.
          maxItems: 9
        was:
          type: integer
          maximum: 9
          minimum: 0
          description: The digit that `value` replaced.
        was_notes:
          type: array
          items:
            type: integer
            maximum: 9
            minimum: 1
          description: The notes that `notes` replaced.
          maxItems: 9
        was_corner_marks:
          type: array
          items:
            type: integer
            maximum: 9
            minimum: 1
          description: The marks that `corner_marks` replaced.
          maxItems: 9
        was_colours:
          type: array
          items:
            type: integer
            maximum: 9
            minimum: 1
          description: The colours that `colours` replaced.
          maxItems: 9
        revision:
          type: integer
          minimum: 0
          description: The game's `revision` when the move was made.
        writer:
          type: string
          minLength: 1
          description: A random name that the client gives itself.
          maxLength: 32
        sequence:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: Rises with each of the writer's moves. A repeat is skipped.
      required:
      - cell
    MovesRequest:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveRequest'
          maxItems: 500
          minItems: 1
        omit_step:
          type: boolean
          default: false
          description: Answer with null for `hints.step`, which can be large.
      required:
      - moves
    NewClubRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - name
    NewExerciseRequest:
      type: object
      properties:
        technique:
          type: string
          minLength: 1
          description: The slug of a practisable technique, or of a family.
      required:
      - technique
    NewPlanRequest:
      type: object
      properties:
        map:
          type: string
          format: uuid
          description: It cannot be changed later.
        name:
          type: string
          minLength: 1
          maxLength: 100
        controller:
          enum:
          - human
          - easy
          - medium
          - hard
          type: string
          description: |-
            * `human` - human
            * `easy` - easy
            * `medium` - medium
            * `hard` - hard
          x-spec-enum-id: c5c8e993075e98bf
        placements:
          type: array
          items:
            $ref: '#/components/schemas/PlacementInputRequest'
      required:
      - map
      - name
    NewToken:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
        read_only:
          type: boolean
        last_used_at:
          type: string
          format: date-time
          nullable: true
          description: To within five minutes.
        token:
          type: string
          description: The secret. It is shown only this once.
      required:
      - created_at
      - expires_at
      - id
      - last_used_at
      - name
      - read_only
      - token
    Odds:
      type: object
      properties:
        layouts:
          type: integer
          description: How many layouts are valid.
        remaining:
          type: integer
          description: How many leave the revealed cells safe.
        multiplier:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
        auto_cash_out:
          type: boolean
          description: Whether a round ends here.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/CellOdds'
      required:
      - auto_cash_out
      - cells
      - layouts
      - multiplier
      - remaining
    OfflineLevel:
      type: object
      properties:
        preset:
          type: string
        puzzles:
          type: array
          items:
            $ref: '#/components/schemas/OfflinePuzzle'
          description: Empty until the site has made one.
      required:
      - preset
      - puzzles
    OfflinePuzzle:
      type: object
      properties:
        givens:
          type: string
        solution:
          type: string
      required:
      - givens
      - solution
    OfflinePuzzles:
      type: object
      properties:
        levels:
          type: array
          items:
            $ref: '#/components/schemas/OfflineLevel'
      required:
      - levels
    Opening:
      type: object
      properties:
        steps:
          type: array
          items:
            $ref: '#/components/schemas/OpeningStep'
        extracted:
          type: string
          format: decimal
          example: '1.017'
        spent:
          type: string
          format: decimal
          example: '1.017'
          description: The metal cost of the finished steps.
        income:
          type: string
          format: decimal
          example: '1.017'
          description: Per second, of the finished extractors.
        optimal:
          type: boolean
          description: Proven best. False for steps that were given.
        nearest_first:
          type: string
          format: decimal
          example: '1.017'
          nullable: true
          description: What always taking the nearest spot extracts, with no collector.
            From a search.
        spots:
          type: array
          items:
            $ref: '#/components/schemas/Placed'
          nullable: true
          description: The start's 200 nearest spots. From a search.
        timeline:
          type: array
          items:
            $ref: '#/components/schemas/Moment'
          description: The close of each second.
      required:
      - extracted
      - income
      - nearest_first
      - optimal
      - spent
      - spots
      - steps
      - timeline
    OpeningInputRequest:
      type: object
      properties:
        start:
          type: integer
          minimum: 0
          description: A start position's number.
        side:
          enum:
          - arm
          - core
          type: string
          description: |-
            * `arm` - arm
            * `core` - core
          x-spec-enum-id: 8db18592e74027e9
        seconds:
          type: integer
          maximum: 1800
          minimum: 1
          default: 300
        stores:
          type: integer
          maximum: 100000
          minimum: 1
          default: 1000
          description: The capacity for metal and for energy. Both start full.
        teams:
          type: string
          description: 'The starts in play: `1,2`, or `1-3,2-4` for 1 with 3 against
            2 with 4. By default all play, each alone.'
          maxLength: 1000
        steps:
          type: array
          items:
            $ref: '#/components/schemas/OpeningStepInputRequest'
          description: To play these instead of searching. An extractor may be on
            any free site.
          maxItems: 200
      required:
      - side
      - start
    OpeningStep:
      type: object
      properties:
        type:
          type: string
          description: A type's slug, or `solar`.
        x:
          type: integer
          nullable: true
        y:
          type: integer
          nullable: true
        income:
          type: string
          format: decimal
          example: '1.017'
        walk_seconds:
          type: integer
        wait_seconds:
          type: integer
          description: For metal or energy, after the walk.
        finished_at:
          type: integer
          nullable: true
          description: Null if time runs out.
        route:
          type: array
          items:
            type: array
            items:
              type: integer
          description: The [x, y] cells at which the walk begins, turns and ends.
      required:
      - finished_at
      - income
      - route
      - type
      - wait_seconds
      - walk_seconds
      - x
      - y
    OpeningStepInputRequest:
      type: object
      properties:
        type:
          type: string
          minLength: 1
          description: One of the side's 3×3 extractors, or `solar`.
        x:
          type: integer
          minimum: 0
          nullable: true
        y:
          type: integer
          minimum: 0
          nullable: true
      required:
      - type
    OptimiseInputRequest:
      type: object
      properties:
        extractors:
          type: object
          minProperties: 1
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
          example:
            armmex: 10
          description: The most to place of each type. A plan holds 1000.
        ignore_terrain:
          type: boolean
        start:
          type: integer
          minimum: 0
          description: A start's number. It needs `radius` or `rivals`.
        radius:
          type: integer
          maximum: 4096
          minimum: 1
          description: In cells, from the start to an extractor's centre.
        rivals:
          type: array
          items:
            type: integer
            minimum: 0
          description: 'Other starts in play: keep to the ground that `start` walks
            to before them. Finding it takes as long as `fairness/`, on top of the
            search.'
          maxItems: 100
        plan:
          type: string
          format: uuid
          description: One's own plan on this map, whose placements stay.
        horizon_seconds:
          type: integer
          maximum: 21600
          minimum: 1
          description: 'Seek the most horizon × income − metal cost: place only what
            repays in time.'
      required:
      - extractors
    Outcome:
      type: object
      properties:
        wins:
          type: integer
          description: How many of the rounds are cashed out.
        profit:
          type: integer
          description: Whole coins credited, less all the stakes.
        chance:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
      required:
      - chance
      - profit
      - wins
    OwnedSpot:
      type: object
      properties:
        type:
          type: string
        x:
          type: integer
        y:
          type: integer
        sum:
          type: integer
        income:
          type: string
          format: decimal
          example: '1.017'
        standing:
          enum:
          - owned
          - contested
          - unreachable
          type: string
          description: |-
            * `owned` - owned
            * `contested` - contested
            * `unreachable` - unreachable
          x-spec-enum-id: 39fba056bd654858
        team:
          type: integer
          nullable: true
          description: An index into `shares`.
        start:
          type: integer
          nullable: true
          description: That team's nearest start.
        distance:
          type: string
          format: decimal
          example: '1.017'
          nullable: true
          description: Cells to walk from the nearest start in play.
      required:
      - distance
      - income
      - standing
      - start
      - sum
      - team
      - type
      - x
      - y
    PaginatedBoardList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Board'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedClubList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Club'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedExtractorTypeList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ExtractorType'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedLedgerEntryList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LedgerEntry'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedMapSummaryList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/MapSummary'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedPlanList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Plan'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedPlanSummaryList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlanSummary'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedPresetList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedRoundList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedSudokuGameList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SudokuGame'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedTechniqueList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Technique'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedTokenList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        next:
          type: string
          format: uri
          nullable: true
    PatchedClubChangeRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        owner:
          type: string
          minLength: 1
          description: Hands the club over to this member.
          maxLength: 150
    PatchedMapInputRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        width:
          type: integer
          maximum: 2048
          minimum: 1
        height:
          type: integer
          maximum: 2048
          minimum: 1
        surface_metal:
          type: integer
          maximum: 255
          minimum: 0
        deposits:
          type: array
          items:
            type: object
            required:
            - x
            - y
            - width
            - height
            - metal
            properties:
              x:
                type: integer
                minimum: 0
                maximum: 2047
              y:
                type: integer
                minimum: 0
                maximum: 2047
              width:
                type: integer
                minimum: 1
                maximum: 2048
              height:
                type: integer
                minimum: 1
                maximum: 2048
              metal:
                type: integer
                minimum: 0
                maximum: 255
          description: Replaces the whole list.
        starts:
          type: array
          items:
            $ref: '#/components/schemas/StartInputRequest'
          description: In cells, each with a number of its own. Replaces the whole
            list.
          maxItems: 100
    PatchedPlanInputRequest:
      type: object
      properties:
        map:
          type: string
          format: uuid
          description: It cannot be changed later.
        name:
          type: string
          minLength: 1
          maxLength: 100
        controller:
          enum:
          - human
          - easy
          - medium
          - hard
          type: string
          description: |-
            * `human` - human
            * `easy` - easy
            * `medium` - medium
            * `hard` - hard
          x-spec-enum-id: c5c8e993075e98bf
    PatchedSettingsRequest:
      type: object
      properties:
        on_leaderboards:
          type: boolean
        bot:
          type: boolean
          description: True ranks the account among bots, for good.
    PauseRequest:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveRequest'
          description: Played first. If they solve the game, it ends instead.
          maxItems: 500
        viewer:
          type: string
          minLength: 1
          description: The page that is leaving. The game goes on if another is watching.
          maxLength: 32
    Placed:
      type: object
      properties:
        type:
          type: string
        x:
          type: integer
        y:
          type: integer
        sum:
          type: integer
        income:
          type: string
          format: decimal
          example: '1.017'
      required:
      - income
      - sum
      - type
      - x
      - y
    Placement:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        type:
          type: string
        x:
          type: integer
          minimum: 0
        y:
          type: integer
          minimum: 0
        size:
          type: integer
          minimum: 0
        sum:
          type: integer
          minimum: 0
        income:
          type: string
          format: decimal
          example: '1.017'
          description: Per second, before the controller's factor.
        energy:
          type: integer
          minimum: 0
        metal_cost:
          type: integer
          minimum: 0
        payback_seconds:
          type: integer
          description: With the controller's factor.
      required:
      - energy
      - id
      - income
      - metal_cost
      - payback_seconds
      - size
      - sum
      - type
      - x
      - y
    PlacementInputRequest:
      type: object
      properties:
        type:
          type: string
          minLength: 1
        x:
          type: integer
          minimum: 0
        y:
          type: integer
          minimum: 0
      required:
      - type
      - x
      - y
    Plan:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        map:
          type: string
          format: uuid
        name:
          type: string
          maxLength: 100
        controller:
          enum:
          - human
          - easy
          - medium
          - hard
          type: string
          description: |-
            * `human` - Human
            * `easy` - Computer, Easy
            * `medium` - Computer, Medium
            * `hard` - Computer, Hard
          x-spec-enum-id: 09ce0b2020353d42
          title: Played by
        placements:
          type: array
          items:
            $ref: '#/components/schemas/Placement'
        income:
          type: string
          format: decimal
          example: '1.017'
          description: Per second, with the controller's factor.
        energy:
          type: integer
        share_url:
          type: string
          nullable: true
          readOnly: true
          description: Null unless the plan is shared.
      required:
      - energy
      - id
      - income
      - map
      - name
      - placements
      - share_url
    PlanSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        map:
          type: string
          format: uuid
        name:
          type: string
          maxLength: 100
        controller:
          enum:
          - human
          - easy
          - medium
          - hard
          type: string
          description: |-
            * `human` - Human
            * `easy` - Computer, Easy
            * `medium` - Computer, Medium
            * `hard` - Computer, Hard
          x-spec-enum-id: 09ce0b2020353d42
          title: Played by
      required:
      - id
      - map
      - name
    Preset:
      type: object
      properties:
        slug:
          type: string
          description: Names the preset in the API and its leaderboard.
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
          description: As players see it.
          maxLength: 40
        min_rating:
          type: number
          format: double
        max_rating:
          type: number
          format: double
        min_givens:
          type: integer
          maximum: 80
          minimum: 17
          title: Minimum givens
          description: From 17 to 80. Hard puzzles with many givens are rare.
        base_points:
          type: integer
          maximum: 1000000
          minimum: 1
          description: Earned for solving. Speed adds up to as much again.
        par_seconds:
          type: integer
          maximum: 86400
          minimum: 1
          title: Par, in seconds
          description: The time at which the bonus for speed is half of the base.
        min_seconds:
          type: integer
          maximum: 86400
          minimum: 0
          title: Minimum seconds
          description: A faster game is held until staff approve it. 0 turns this
            off.
        errors_cost:
          type: integer
          maximum: 1000000
          minimum: 0
          title: Cost of “Show errors”
          description: This hint marks the wrong digits.
        missing_cost:
          type: integer
          maximum: 1000000
          minimum: 0
          title: Cost of “Missing numbers”
          description: This hint counts what is left of each digit.
        step_cost:
          type: integer
          maximum: 1000000
          minimum: 0
          title: Cost of “Next step”
          description: This hint gives one digit, and explains it.
      required:
      - base_points
      - errors_cost
      - max_rating
      - min_givens
      - min_rating
      - min_seconds
      - missing_cost
      - name
      - par_seconds
      - slug
      - step_cost
    Problem:
      type: object
      description: An error, as in RFC 9457. A refused request has changed nothing.
      properties:
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable, for programs.
        detail:
          type: string
          description: In the caller's language, for people.
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'With the code `invalid`: the messages by field.'
      required:
      - code
      - detail
      - status
      - title
    Profile:
      type: object
      properties:
        username:
          type: string
        api:
          type: boolean
        bot:
          type: boolean
        standings:
          type: array
          items:
            $ref: '#/components/schemas/ProfileStanding'
          description: Of all time.
        games:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {}
          description: By slug, each game that the player ranks in.
      required:
      - api
      - bot
      - games
      - standings
      - username
    ProfileStanding:
      type: object
      properties:
        board:
          type: string
        name:
          type: string
        rank:
          type: integer
          description: Among bots, for a declared bot.
        score:
          type: number
          readOnly: true
      required:
      - board
      - name
      - rank
      - score
    Purchase:
      type: object
      description: With `wrong_cells`, `missing` or `step`, by the kind of hint.
      properties:
        charged:
          type: integer
        game:
          $ref: '#/components/schemas/SudokuGame'
        wrong_cells:
          type: array
          items:
            type: integer
        missing:
          type: object
          additionalProperties:
            type: integer
        step:
          $ref: '#/components/schemas/StepHint'
      required:
      - charged
      - game
    PuzzleTextRequest:
      type: object
      properties:
        puzzle:
          type: string
          minLength: 1
          description: Text in any format that we read. Of a collection, the first
            is taken.
      required:
      - puzzle
    Relief:
      type: object
      properties:
        width:
          type: integer
        height:
          type: integer
        sea_level:
          type: integer
        heights:
          type: string
          format: byte
          description: 'zlib of one byte a cell, row by row: the height of its north-west
            corner.'
        obstacles:
          type: string
          format: byte
          description: 'Packed alike: 0 free, 1 void, 2 permanent, 3 clearable.'
      required:
      - height
      - heights
      - obstacles
      - sea_level
      - width
    Report:
      type: object
      properties:
        uniform:
          type: boolean
          description: No ground is richer than the surface.
        surface:
          allOf:
          - $ref: '#/components/schemas/ReportSpot'
          description: The types on bare ground.
        spots:
          type: array
          items:
            $ref: '#/components/schemas/ReportSpot'
          description: One for each deposit, however large.
        income:
          type: string
          format: decimal
          example: '1.017'
          description: Of one extractor on each deposit. Add up `fairness/`'s `spots`.
          deprecated: true
        starts:
          type: array
          items:
            $ref: '#/components/schemas/StartShare'
          description: 'No measure of fairness: it counts a large deposit once, and
            ignores cliffs and water. Use `fairness/`''s `shares`.'
          deprecated: true
        contested:
          type: integer
          description: Deposits as near to two starts in a straight line. Use `fairness/`'s.
          deprecated: true
      required:
      - contested
      - income
      - spots
      - starts
      - surface
      - uniform
    ReportSpot:
      type: object
      properties:
        rank:
          type: integer
        small:
          $ref: '#/components/schemas/SpotOption'
        large:
          allOf:
          - $ref: '#/components/schemas/SpotOption'
          nullable: true
        upgrade:
          allOf:
          - $ref: '#/components/schemas/Upgrade'
          nullable: true
        start:
          type: integer
          nullable: true
          description: The only nearest in a straight line. Use `fairness/`'s `spots`.
          deprecated: true
        distance:
          type: integer
          nullable: true
          description: In cells, in a straight line. Use `fairness/`'s `spots`.
          deprecated: true
      required:
      - distance
      - large
      - rank
      - small
      - start
      - upgrade
    RestoreRequest:
      type: object
      properties:
        snapshot:
          type: string
          minLength: 1
          description: Signed, and good for this plan only.
          maxLength: 1000
        replacing:
          type: string
          format: uuid
          description: A placement to remove first.
      required:
      - snapshot
    RevealRequest:
      type: object
      properties:
        cell:
          type: integer
          maximum: 16
          minimum: 1
        random:
          type: boolean
          default: false
          description: Pick any allowed cell, with equal chances.
    Round:
      type: object
      properties:
        id:
          type: string
          format: uuid
        status:
          enum:
          - active
          - cashed_out
          - lost
          - abandoned
          type: string
          description: |-
            * `active` - active
            * `cashed_out` - cashed_out
            * `lost` - lost
            * `abandoned` - abandoned
          x-spec-enum-id: 132bd2cd47ad1edf
        stake:
          type: integer
        mines:
          type: integer
        revealed:
          type: array
          items:
            type: integer
          description: The safe cells, in the order picked.
        hit:
          type: integer
          nullable: true
          description: The mine that was picked.
        odds:
          $ref: '#/components/schemas/Odds'
        gross_return:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: Includes the stake; 0 once lost or abandoned.
        credited:
          type: integer
          nullable: true
          readOnly: true
          description: Whole coins paid; null for a guest.
        ranked:
          type: boolean
          description: Whether it counts for the leaderboards.
        wallet:
          allOf:
          - $ref: '#/components/schemas/Wallet'
          nullable: true
          description: As it is now; null for a guest.
        commitment:
          type: string
        client_seed:
          type: string
        server_seed:
          type: string
          nullable: true
          description: Null while active.
        layout:
          type: array
          items:
            type: integer
          nullable: true
          description: The mines; null while active.
        created_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
          nullable: true
      required:
      - client_seed
      - commitment
      - created_at
      - credited
      - ended_at
      - gross_return
      - hit
      - id
      - layout
      - mines
      - odds
      - ranked
      - revealed
      - server_seed
      - stake
      - status
      - wallet
    Row:
      type: object
      properties:
        rank:
          type: integer
        username:
          type: string
        score:
          type: number
          readOnly: true
        api:
          type: boolean
          description: A move of one of the player's ranked games came with a token.
        seconds:
          type: integer
          description: On a timed game's best-score boards.
      required:
      - api
      - rank
      - score
      - username
    Second:
      type: object
      properties:
        metal:
          type: string
          format: decimal
          example: '1.017'
          description: Earned so far.
        energy:
          type: integer
        unpaid:
          type: integer
          description: How many extractors went without energy.
      required:
      - energy
      - metal
      - unpaid
    SharedPlan:
      type: object
      properties:
        plan:
          $ref: '#/components/schemas/Plan'
        map:
          $ref: '#/components/schemas/Map'
        relief:
          allOf:
          - $ref: '#/components/schemas/Relief'
          nullable: true
      required:
      - map
      - plan
      - relief
    SignInRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 150
        password:
          type: string
          minLength: 1
        name:
          type: string
          nullable: true
          maxLength: 60
        read_only:
          type: boolean
          description: Such a token gets 403 unless it only reads.
      required:
      - password
      - username
    SignUpRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 150
        password:
          type: string
          minLength: 1
        email:
          type: string
          nullable: true
          maxLength: 254
        invite:
          type: string
          nullable: true
          description: A club's invitation, which the account joins. Some sites require
            one.
          maxLength: 500
      required:
      - password
      - username
    Simulation:
      type: object
      properties:
        metal:
          type: string
          format: decimal
          example: '1.017'
        metal_lost:
          type: string
          format: decimal
          example: '1.017'
          description: What enough energy would have added.
        unpaid_seconds:
          type: integer
          description: Those in which any extractor went unpaid.
        timeline:
          type: array
          items:
            $ref: '#/components/schemas/Second'
      required:
      - metal
      - metal_lost
      - timeline
      - unpaid_seconds
    SimulationInputRequest:
      type: object
      properties:
        seconds:
          type: integer
          maximum: 21600
          minimum: 1
        energy_income:
          type: integer
          maximum: 1000000000
          minimum: 0
        energy_capacity:
          type: integer
          maximum: 1000000000
          minimum: 0
        energy_stored:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
      required:
      - energy_capacity
      - energy_income
      - seconds
    Site:
      type: object
      properties:
        allowed:
          type: boolean
        reason:
          enum:
          - edge
          - too_deep
          - too_shallow
          - slope
          - void
          - blocked
          - uncleared
          - null
          type: string
          description: |-
            * `edge` - edge
            * `too_deep` - too_deep
            * `too_shallow` - too_shallow
            * `slope` - slope
            * `void` - void
            * `blocked` - blocked
            * `uncleared` - uncleared
          x-spec-enum-id: 904eb9715d2258a2
          nullable: true
        detail:
          type: string
          nullable: true
          description: The reason, for people.
        alternative:
          type: string
          nullable: true
          description: 'Where the water is the reason: a type that may stand there.'
      required:
      - allowed
      - alternative
      - detail
      - reason
    Snapshot:
      type: object
      properties:
        snapshot:
          type: string
          description: Signed, and good for this plan only.
          maxLength: 1000
      required:
      - snapshot
    SpotOption:
      type: object
      properties:
        type:
          type: string
        x:
          type: integer
        y:
          type: integer
        sum:
          type: integer
        income:
          type: string
          format: decimal
          example: '1.017'
        payback_seconds:
          type: integer
        refusal:
          enum:
          - edge
          - too_deep
          - too_shallow
          - slope
          - void
          - blocked
          - uncleared
          - null
          type: string
          x-spec-enum-id: 904eb9715d2258a2
          nullable: true
          description: |-
            Why it may not stand.

            * `edge` - edge
            * `too_deep` - too_deep
            * `too_shallow` - too_shallow
            * `slope` - slope
            * `void` - void
            * `blocked` - blocked
            * `uncleared` - uncleared
      required:
      - income
      - payback_seconds
      - refusal
      - sum
      - type
      - x
      - y
    Start:
      type: object
      properties:
        number:
          type: integer
        x:
          type: integer
        y:
          type: integer
      required:
      - number
      - x
      - y
    StartInputRequest:
      type: object
      properties:
        number:
          type: integer
          maximum: 99
          minimum: 0
        x:
          type: integer
          maximum: 2047
          minimum: 0
        y:
          type: integer
          maximum: 2047
          minimum: 0
      required:
      - number
      - x
      - y
    StartRequest:
      type: object
      properties:
        stake:
          enum:
          - 10
          - 20
          - 50
          - 100
          type: integer
          description: |-
            * `10` - 10
            * `20` - 20
            * `50` - 50
            * `100` - 100
          x-spec-enum-id: 99e2aa82a0955d63
        mines:
          enum:
          - 3
          - 4
          - 5
          type: integer
          description: |-
            * `3` - 3
            * `4` - 4
            * `5` - 5
          x-spec-enum-id: 580646ca14aec8f3
        client_seed:
          type: string
          minLength: 1
          default: tabuleiro
          description: 'Your share of the draw: printable characters, used exactly
            as sent.'
          maxLength: 64
      required:
      - mines
      - stake
    StartShare:
      type: object
      properties:
        number:
          type: integer
        x:
          type: integer
        y:
          type: integer
        spots:
          type: integer
          description: The usable deposits that are nearest to this start.
        income:
          type: string
          format: decimal
          example: '1.017'
        large_income:
          type: string
          format: decimal
          example: '1.017'
        nearest:
          type: array
          items:
            type: integer
          description: Cells to its closest usable spots.
      required:
      - income
      - large_income
      - nearest
      - number
      - spots
      - x
      - y
    StartedRound:
      type: object
      properties:
        id:
          type: string
          format: uuid
        status:
          enum:
          - active
          - cashed_out
          - lost
          - abandoned
          type: string
          description: |-
            * `active` - active
            * `cashed_out` - cashed_out
            * `lost` - lost
            * `abandoned` - abandoned
          x-spec-enum-id: 132bd2cd47ad1edf
        stake:
          type: integer
        mines:
          type: integer
        revealed:
          type: array
          items:
            type: integer
          description: The safe cells, in the order picked.
        hit:
          type: integer
          nullable: true
          description: The mine that was picked.
        odds:
          $ref: '#/components/schemas/Odds'
        gross_return:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: Includes the stake; 0 once lost or abandoned.
        credited:
          type: integer
          nullable: true
          readOnly: true
          description: Whole coins paid; null for a guest.
        ranked:
          type: boolean
          description: Whether it counts for the leaderboards.
        wallet:
          allOf:
          - $ref: '#/components/schemas/Wallet'
          nullable: true
          description: As it is now; null for a guest.
        commitment:
          type: string
        client_seed:
          type: string
        server_seed:
          type: string
          nullable: true
          description: Null while active.
        layout:
          type: array
          items:
            type: integer
          nullable: true
          description: The mines; null while active.
        created_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
          nullable: true
        ranked_rounds_left:
          type: integer
          readOnly: true
          nullable: true
          description: How many more rounds will rank today; null for a guest.
        next_commitment:
          type: string
          readOnly: true
          description: The commitment for the round after this one.
      required:
      - client_seed
      - commitment
      - created_at
      - credited
      - ended_at
      - gross_return
      - hit
      - id
      - layout
      - mines
      - next_commitment
      - odds
      - ranked
      - ranked_rounds_left
      - revealed
      - server_seed
      - stake
      - status
      - wallet
    Statistics:
      type: object
      properties:
        rounds:
          type: integer
          description: How many have ended.
        cashed_out:
          type: integer
        staked:
          type: integer
        returned:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: The sum of the gross returns.
        return_rate:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          nullable: true
          description: Returned over staked, where 97/100 is expected; null at first.
        profit:
          type: integer
          description: Whole coins returned minus coins staked.
        best_multiplier:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: The best cashed out, or 0.
      required:
      - best_multiplier
      - cashed_out
      - profit
      - return_rate
      - returned
      - rounds
      - staked
    Step:
      type: object
      description: One deduction, with the board and each cell's candidates as they
        stand before it.
      properties:
        technique:
          type: string
        name:
          type: string
        english_name:
          type: string
          description: Empty if no technique.
        rating:
          type: string
          nullable: true
        look:
          type: string
          description: Where to look.
        focus:
          type: array
          items:
            type: integer
          description: The cells that `look` names.
        reasoning:
          type: array
          items:
            $ref: '#/components/schemas/StepPart'
        branches:
          type: array
          items:
            $ref: '#/components/schemas/StepBranch'
          description: From 7.5 up. Empty in a stale hint.
        roles:
          type: array
          items:
            $ref: '#/components/schemas/StepRole'
        conclusion:
          type: string
          description: What to place or to rule out.
        explanation:
          type: string
          description: The reasoning and the conclusion, as one text.
        board:
          type: string
        candidates:
          type: array
          items:
            type: string
        placement:
          allOf:
          - $ref: '#/components/schemas/StepMark'
          nullable: true
        removals:
          type: array
          items:
            $ref: '#/components/schemas/StepMark'
        pattern:
          type: array
          items:
            $ref: '#/components/schemas/StepMark'
        houses:
          type: array
          items:
            $ref: '#/components/schemas/StepHouse'
        links:
          type: array
          items:
            $ref: '#/components/schemas/StepLink'
        reasons:
          type: array
          items:
            type: integer
          description: The filled cells that force a single.
      required:
      - board
      - branches
      - candidates
      - conclusion
      - english_name
      - explanation
      - focus
      - houses
      - links
      - look
      - name
      - pattern
      - placement
      - rating
      - reasoning
      - reasons
      - removals
      - roles
      - technique
    StepBranch:
      type: object
      description: A supposition, which is the first node, and what follows from it.
      properties:
        title:
          type: string
        nodes:
          type: array
          items:
            $ref: '#/components/schemas/StepNode'
      required:
      - nodes
      - title
    StepHint:
      type: object
      description: The way to the next digit. A `value` of 0 says that the digit in
        `cell` is wrong.
      properties:
        technique:
          type: string
          description: The hardest step's technique, or wrong_digit, or beyond_techniques.
        explanation:
          type: string
        cell:
          type: integer
          maximum: 81
          minimum: 1
        value:
          type: integer
          maximum: 9
          minimum: 0
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: Of a stale hint with branches, only the last.
      required:
      - cell
      - explanation
      - steps
      - technique
      - value
    StepHouse:
      type: object
      properties:
        kind:
          type: string
          description: box, column, row
        number:
          type: integer
          maximum: 9
          minimum: 1
      required:
      - kind
      - number
    StepLink:
      type: object
      description: 'Strong: at least one end is true. Weak: at most one is.'
      properties:
        start:
          type: array
          items:
            $ref: '#/components/schemas/StepMark'
        end:
          type: array
          items:
            $ref: '#/components/schemas/StepMark'
        strong:
          type: boolean
        explanation:
          type: string
          description: Its sentence in the step's explanation.
      required:
      - end
      - explanation
      - start
      - strong
    StepMark:
      type: object
      properties:
        cell:
          type: integer
          maximum: 81
          minimum: 1
        value:
          type: integer
          maximum: 9
          minimum: 0
      required:
      - cell
      - value
    StepNode:
      type: object
      description: A candidate that is true or false in a branch.
      properties:
        cell:
          type: integer
          maximum: 81
          minimum: 1
        value:
          type: integer
          maximum: 9
          minimum: 0
        'on':
          type: boolean
          description: Whether it is true.
        reasons:
          type: array
          items:
            type: integer
          description: The nodes that it follows from, from 0.
        houses:
          type: array
          items:
            $ref: '#/components/schemas/StepHouse'
        pattern:
          type: array
          items:
            $ref: '#/components/schemas/StepMark'
        text:
          type: string
      required:
      - cell
      - houses
      - 'on'
      - pattern
      - reasons
      - text
      - value
    StepPart:
      type: object
      properties:
        text:
          type: string
        kind:
          type: string
          description: text; case, for one of several possibilities; or link, for
            the next of `links`.
      required:
      - kind
      - text
    StepRole:
      type: object
      properties:
        name:
          type: string
          description: As the reasoning calls them, such as a wing's pivot.
        cells:
          type: array
          items:
            type: integer
      required:
      - cells
      - name
    Strategy:
      type: object
      properties:
        cells:
          type: array
          items:
            type: integer
          description: Reveal these in order, then cash out.
        chance:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: That all of them are safe.
        multiplier:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: What they pay. Times the chance, it is always 97/100.
      required:
      - cells
      - chance
      - multiplier
    SudokuChallenge:
      type: object
      description: The grid comes only in the caller's own `game`.
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
          description: The link to send.
        title:
          type: string
        host:
          type: string
          description: Empty if it has no name.
        club:
          type: string
          format: uuid
          nullable: true
        is_host:
          type: boolean
        is_removed:
          type: boolean
          description: The host removed the caller's entry.
        status:
          enum:
          - waiting
          - open
          - closed
          type: string
          description: |-
            * `waiting` - waiting
            * `open` - open
            * `closed` - closed
          x-spec-enum-id: 971d291a2aa1570d
        live:
          type: boolean
        preset:
          type: string
        blanks:
          type: integer
          readOnly: true
          description: How many cells there are to fill.
        starts_at:
          type: string
          format: date-time
          nullable: true
        starts_in:
          type: number
          format: double
          nullable: true
          readOnly: true
          description: Seconds of count-down left, by the server's clock. Null until
            it is started.
        closes_at:
          type: string
          format: date-time
        rematch:
          type: string
          format: uuid
          nullable: true
          description: The next challenge.
        game:
          allOf:
          - $ref: '#/components/schemas/SudokuGame'
          nullable: true
          description: Null before joining, and before `starts_at`.
        results:
          type: array
          items:
            $ref: '#/components/schemas/SudokuChallengeResult'
      required:
      - blanks
      - closes_at
      - club
      - game
      - host
      - id
      - is_host
      - is_removed
      - live
      - preset
      - rematch
      - results
      - starts_at
      - starts_in
      - status
      - title
      - url
    SudokuChallengeResult:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: The entry's, by which the host removes it.
        rank:
          type: integer
          nullable: true
          description: Null until solved.
        name:
          type: string
        guest:
          type: boolean
        is_me:
          type: boolean
        status:
          enum:
          - waiting
          - active
          - solved
          - abandoned
          type: string
          description: |-
            * `waiting` - waiting
            * `active` - active
            * `solved` - solved
            * `abandoned` - abandoned
          x-spec-enum-id: 820a7d88ae14a474
        filled:
          type: integer
          description: Of the blanks, right or wrong.
        seconds:
          type: integer
          nullable: true
          description: Null until solved.
        hint_cost:
          type: integer
        score:
          type: integer
          nullable: true
        replay:
          type: string
          nullable: true
          readOnly: true
          description: The path of its replay's page. Null unless the caller may watch
            it.
      required:
      - filled
      - guest
      - hint_cost
      - id
      - is_me
      - name
      - rank
      - replay
      - score
      - seconds
      - status
    SudokuExercise:
      type: object
      properties:
        id:
          type: string
          format: uuid
        technique:
          type: string
          description: Never a family.
        board:
          type: string
        candidates:
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
          readOnly: true
          description: Shaped like a game's `notes`.
        asks_for:
          type: string
          readOnly: true
          description: placement or removals.
      required:
      - asks_for
      - board
      - candidates
      - id
      - technique
    SudokuGame:
      type: object
      description: While a game is paused, `givens`, `board` and `hints` are null
        and its marks are empty.
      properties:
        id:
          type: string
          format: uuid
        status:
          enum:
          - active
          - paused
          - solved
          - abandoned
          type: string
          description: |-
            * `active` - active
            * `paused` - paused
            * `solved` - solved
            * `abandoned` - abandoned
          x-spec-enum-id: b987ed4e86b49aca
        ranking:
          enum:
          - ranked
          - unranked
          - held
          - void
          type: string
          description: |-
            * `ranked` - ranked
            * `unranked` - unranked
            * `held` - held
            * `void` - void
          x-spec-enum-id: 57beaf608560bd9c
        preset:
          type: string
        rating:
          type: number
          format: double
          nullable: true
          description: Null for 9.5 or more. For an import from before such ratings,
            7.5 or more.
        daily:
          type: string
          format: date
          nullable: true
          description: A daily's date.
        challenge:
          type: string
          format: uuid
          nullable: true
          description: The one that it is an attempt at.
        imported:
          type: boolean
        can_pause:
          type: boolean
        givens:
          type: string
          nullable: true
          readOnly: true
        board:
          type: string
          nullable: true
          readOnly: true
        notes:
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
          readOnly: true
        corner_marks:
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
          readOnly: true
        colours:
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
          readOnly: true
        revision:
          type: integer
          description: Rises whenever a digit or a mark is written.
        hints:
          allOf:
          - $ref: '#/components/schemas/HintsHeld'
          nullable: true
          readOnly: true
        solution:
          type: string
          nullable: true
          readOnly: true
          description: Null until the game has ended; if given up, until a daily or
            challenge closes.
        created_at:
          type: string
          format: date-time
        seconds:
          type: integer
        paused_seconds:
          type: integer
        base_points:
          type: integer
        time_bonus:
          type: integer
          nullable: true
          readOnly: true
          description: Null until solved.
        hint_cost:
          type: integer
        score:
          type: integer
          nullable: true
      required:
      - base_points
      - board
      - can_pause
      - challenge
      - colours
      - corner_marks
      - created_at
      - daily
      - givens
      - hint_cost
      - hints
      - id
      - imported
      - notes
      - paused_seconds
      - preset
      - ranking
      - rating
      - revision
      - score
      - seconds
      - solution
      - status
      - time_bonus
    SudokuJoinRequest:
      type: object
      properties:
        name:
          type: string
          description: What a guest goes by. A player goes by their username.
          maxLength: 30
    SudokuNewChallengeRequest:
      type: object
      description: Exactly one of `preset` and `game`.
      properties:
        name:
          type: string
          description: What a guest goes by. A player goes by their username.
          maxLength: 30
        preset:
          type: string
          minLength: 1
          description: A preset's slug.
        game:
          type: string
          format: uuid
          description: A game that the caller solved.
        title:
          type: string
          maxLength: 60
        club:
          type: string
          format: uuid
          nullable: true
          description: One of the caller's, whose members alone see it.
        live:
          type: boolean
          default: false
          description: Wait in a lobby, and start together.
        hours:
          type: integer
          maximum: 336
          minimum: 1
          default: 48
          description: Until it closes.
    SudokuStartRequest:
      type: object
      description: Exactly one of the three.
      properties:
        preset:
          type: string
          minLength: 1
          description: A preset's slug.
        daily:
          oneOf:
          - type: boolean
            enum:
            - true
          - type: string
            format: date
          description: True or today's date for today's, or one of the last 365 days.
        puzzle:
          type: string
          minLength: 1
          description: Text in any format that we read. Of a collection, the first
            is taken.
    SudokuStreak:
      type: object
      properties:
        date:
          type: string
          format: date
          description: Today, in the site's time zone.
        streak:
          type: integer
          description: Days in a row on which the daily was solved.
      required:
      - date
      - streak
    Table:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Row'
        next:
          type: string
          format: uri
          nullable: true
        me:
          allOf:
          - $ref: '#/components/schemas/Row'
          nullable: true
      required:
      - me
      - next
      - results
    Tally:
      type: object
      properties:
        spots:
          type: integer
          description: With `by_ground`, a ninth of the cells.
        income:
          type: string
          format: decimal
          example: '1.017'
          description: With `by_ground`, what all of the cells would earn.
        cells:
          type: integer
      required:
      - cells
      - income
      - spots
    TeamShare:
      type: object
      properties:
        spots:
          type: integer
          description: With `by_ground`, a ninth of the cells.
        income:
          type: string
          format: decimal
          example: '1.017'
          description: With `by_ground`, what all of the cells would earn.
        cells:
          type: integer
        starts:
          type: array
          items:
            type: integer
      required:
      - cells
      - income
      - spots
      - starts
    Technique:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        english_name:
          type: string
        family:
          type: string
          description: singles, direct, intersections, subsets, fish, strong_links,
            wings, uniqueness, chains
        rating:
          type: number
          format: double
          description: Of its simplest form.
        practisable:
          type: boolean
          description: It has exercises. Every family has.
      required:
      - english_name
      - family
      - name
      - practisable
      - rating
      - slug
    Territory:
      type: object
      properties:
        scale:
          type: integer
          description: A square's side, in cells.
        width:
          type: integer
          description: In squares.
        height:
          type: integer
          description: In squares.
        runs:
          type: array
          items:
            type: integer
          description: A holder, then how many squares it holds, and so on, row after
            row. A holder is an index into `shares`, -1 for contested or -2 for unreachable.
      required:
      - height
      - runs
      - scale
      - width
    Token:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
        read_only:
          type: boolean
        last_used_at:
          type: string
          format: date-time
          nullable: true
          description: To within five minutes.
      required:
      - created_at
      - expires_at
      - id
      - last_used_at
      - name
      - read_only
    Upgrade:
      type: object
      properties:
        gain:
          type: string
          format: decimal
          example: '1.017'
        payback_seconds:
          type: integer
        extra_energy:
          type: integer
        solar_collectors:
          type: integer
      required:
      - extra_energy
      - gain
      - payback_seconds
      - solar_collectors
    Wallet:
      type: object
      properties:
        balance:
          type: integer
        remainder:
          type: string
          pattern: ^\d+(/\d+)?$
          example: 28/37
          description: The fraction of a coin kept for the next payout.
      required:
      - balance
      - remainder
    WatchRequest:
      type: object
      properties:
        viewer:
          type: string
          minLength: 1
          description: A random name that the page gives itself.
          maxLength: 32
        is_watching:
          type: boolean
          default: true
        omit_step:
          type: boolean
          default: false
          description: Answer with null for `hints.step`, which can be large.
      required:
      - viewer
  securitySchemes:
    cookieAuth:
      type: apiKey
      in: cookie
      name: sessionid
    token:
      type: http
      scheme: bearer
