export default {
  'breaks the calls of a method, a function or a class that is gone': `
    //- order.rb
    class Order
      «def paid?; end|»
      def ship = /*broken*/paid?
    end
    «class Bill; end|»
    «def usage; end|»
    //- app.rb
    Order.new./*broken*/paid?
    other.paid?
    /*broken*/Bill.new
    /*broken*/usage`,

  'breaks nothing where something else may answer': `
    //- Gemfile
    gem "sidekiq-cron"
    //- order.rb
    class Order
      «def to_s; end|»
      «def rows; end|»
      def run = rows
    end
    class Rush < Order
      def rows; end
    end
    class Proxy
      «def total; end|»
      def method_missing(name); end
    end
    class Post < ActiveRecord::Base
      «def title; end|»
    end
    «module SidekiqCron; end|»
    «def puts(text); end|»
    //- app.rb
    Order.new.to_s
    Proxy.new.total
    Post.new.title
    SidekiqCron
    puts "done"`,

  'breaks the calls whose arguments no longer fit': `
    //- order.rb
    class Order
      def initialize(id«|, owner»); end
      def ship(to«|, fast:»); end
      def pack(«size: 1|options = {}»); end
    end
    //- app.rb
    order = /*broken*/Order.new(1)
    order./*broken*/ship(1)
    order.ship(*args)
    order.ship(1, **options)
    order.pack(size: 2) { }`,

  'does not blame new code for a method that a subclass takes other arguments for': `
    //- order.rb
    class Order
      def ship(to); end
      def run = «nil|ship»
    end
    class Rush < Order
      def ship; end
    end`,

  'breaks a call from outside once a method is private': `
    //- order.rb
    class Order
      «|private»
      def total; end
    end
    //- app.rb
    class Rush < Order
      def show = total
    end
    Order.new./*broken*/total
    Order.new.send(:total)`,

  'keywords fill the last parameter of a method that declares none': `
    //- mailer.rb
    def deliver(text, «urgent: false|options»); end
    //- app.rb
    deliver("a", urgent: true)
    /*broken*/deliver("a")`,
};
