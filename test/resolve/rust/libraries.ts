export default {
  'the extractors of web frameworks give what they hold': `
    use actix_web::web;
    use axum::{extract::{Path, State}, Extension, Json};
    use std::sync::Arc;
    struct Yard;
    impl Yard { fn /*def*/tally(&self) {} }
    struct Depot { yard: Yard }
    fn axum(State(depot): State<Arc<Depot>>, held: Extension<Yard>, Path((_, yard)): Path<(u8, Yard)>, body: Json<Yard>) {
      depot.yard./*call*/tally();
      held./*call*/tally();
      yard./*call*/tally();
      body.0./*call*/tally();
      let Json(inner) = body;
      inner./*call*/tally();
    }
    fn actix(data: web::Data<Depot>, form: web::Form<Yard>, web::Query(Depot { yard }): web::Query<Depot>) {
      data.yard./*call*/tally();
      form.into_inner()./*call*/tally();
      yard./*call*/tally();
    }`,

  'a query of sqlx gives the type that it names': `
    struct Yard;
    impl Yard { fn /*def*/tally(&self) {} }
    async fn load(pool: &sqlx::PgPool) -> anyhow::Result<()> {
      sqlx::query_as!(Yard, "select").fetch_one(pool).await?./*call*/tally();
      for yard in sqlx::query_as!(Yard, "select", 1 + 1).fetch_all(pool).await? { yard./*call*/tally(); }
    }`,
};
